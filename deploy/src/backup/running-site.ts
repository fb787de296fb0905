// Only the process that holds an embedded database can read it, so it makes the backup itself.
import { bearerToken } from '@terrace/infra/http-server';
import { errorMessage, PlainError } from '@terrace/infra/plain-error';
import { Refusal } from '@terrace/infra/refusal';
import { hashToken } from '@terrace/infra/secrets';
import type { FastifyInstance } from 'fastify';
import { readLocalKey } from '../site/local-key.ts';
import type { Storage } from './write-backup.ts';

const BACKUP_PATH = '/_terrace/backup';
/** The site has no database while its rows are being read, so a reader may not stall for long. */
const STALL_MS = 30_000;

export function serveBackups(server: FastifyInstance, storage: Storage) {
  server.post(BACKUP_PATH, { compress: false }, async (request, reply) => {
    // Not any admin: only somebody who can read the data folder, and so has all of it already.
    const key = await readLocalKey(storage.config.dataFolder);
    if (!key || hashToken(bearerToken(request) ?? '') !== hashToken(key.token))
      throw new Refusal(401, 'bad_token', "This needs the key in the site's data folder.");

    const { streamBackup } = await import('./write-backup.ts');
    reply.raw.setTimeout(STALL_MS, () => reply.raw.destroy());
    return reply
      .type('application/x-tar')
      .header('cache-control', 'no-store')
      .send(streamBackup(storage));
  });
}

export async function fetchBackup(dataFolder: string): Promise<AsyncIterable<Uint8Array>> {
  try {
    const key = await readLocalKey(dataFolder);
    if (!key) throw new Error('it has written no key yet');
    const response = await fetch(key.url + BACKUP_PATH, {
      method: 'POST',
      headers: { authorization: `Bearer ${key.token}` },
    });
    if (!response.ok || !response.body) throw new Error(`it answered ${response.status}`);
    return response.body as unknown as AsyncIterable<Uint8Array>;
  } catch (error) {
    throw new PlainError(
      `The site that is using ${dataFolder} gave no backup (${errorMessage(error)}). Try again once it has started or stopped.`,
    );
  }
}
