import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, test } from '@playwright/test';
import { freePort } from '../harness/free-port.ts';
import { startSite } from '../harness/site.ts';
import { demoAccount } from '../harness/test.ts';

const MARKER = 'terrace test marker, not a virus';

/** ClamAV's own daemon, with one harmless signature in place of its database. */
async function startScanner() {
  const folder = await mkdtemp(join(tmpdir(), 'terrace-clamav-'));
  const port = await freePort();
  await writeFile(join(folder, 'test.ndb'), `Marker:0:*:${Buffer.from(MARKER).toString('hex')}\n`);
  const settings = [
    `DatabaseDirectory ${folder}`,
    `TCPSocket ${port}`,
    'TCPAddr 127.0.0.1',
    'Foreground yes',
    'StreamMaxLength 2M',
  ];
  await writeFile(join(folder, 'clamd.conf'), `${settings.join('\n')}\n`);
  const daemon = spawn('/usr/sbin/clamd', ['--config-file', join(folder, 'clamd.conf')], {
    stdio: 'ignore',
  });
  await once(daemon, 'spawn');
  const ended = once(daemon, 'close');

  async function stop() {
    daemon.kill('SIGKILL');
    await ended;
    await rm(folder, { recursive: true, force: true });
  }
  return { url: `tcp://127.0.0.1:${port}`, stop };
}

test('an upload is stored only if the virus scanner has passed all of it', async () => {
  const scanner = await startScanner();
  const site = await startSite({ env: { CLAMAV_URL: scanner.url } });
  try {
    const agent = await demoAccount(site, 'agent');
    const upload = (text: string) =>
      agent
        .submit('uploads', { kind: 'document', file: new File([`%PDF-1.4 ${text}`], 'plan.pdf') })
        .then(
          () => 'stored',
          ({ message }) => message,
        );
    const padding = ' '.repeat(1_000_000);

    await expect.poll(() => upload(padding)).toBe('stored');
    expect(await upload(padding + MARKER)).toContain(
      '400 plan.pdf was refused by the virus scanner',
    );
    expect(await upload(padding.repeat(3))).toContain('503 Files cannot be checked');
    await scanner.stop();
    expect(await upload('clean')).toContain('503 Files cannot be checked');
  } finally {
    await scanner.stop();
    await site.close();
  }
});
