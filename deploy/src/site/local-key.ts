import { mkdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { writeDurably } from '@terrace/infra/files/write-durably';
import { z } from 'zod';

const localKey = z.object({ url: z.string(), token: z.string() });
export type LocalKey = z.output<typeof localKey>;

const keyFile = (dataFolder: string) => join(dataFolder, 'operator-key.json');

/** Where the site on this data folder last listened, and an operator's token for it. */
export const readLocalKey = (dataFolder: string): Promise<LocalKey | undefined> =>
  readFile(keyFile(dataFolder), 'utf8')
    .then((text) => localKey.parse(JSON.parse(text)))
    .catch(() => undefined);

export async function writeLocalKey(dataFolder: string, key: LocalKey) {
  await mkdir(dataFolder, { recursive: true, mode: 0o700 });
  await writeDurably(keyFile(dataFolder), Buffer.from(JSON.stringify(key)), { mode: 0o600 });
}
