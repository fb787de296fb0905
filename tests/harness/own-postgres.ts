import { execFile } from 'node:child_process';
import { mkdir } from 'node:fs/promises';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { freePort } from './free-port.ts';

const run = promisify(execFile);

/** A PostgreSQL server that a test may crash. `folder` must be new, and reachable by any user. */
export async function startOwnPostgres(folder: string) {
  // PostgreSQL refuses to run as root.
  const isRoot = process.getuid?.() === 0;
  await mkdir(folder);
  if (isRoot) await run('chown', ['postgres', folder]);

  function call(program: string, ...options: string[]) {
    const path = join(String(process.env.TEST_POSTGRES_PROGRAMS), program);
    const args = ['--pgdata', folder, ...options];
    const [command, all] = isRoot
      ? ['runuser', ['-u', 'postgres', '--', path, ...args]]
      : [path, args];
    return run(command, all, { cwd: folder });
  }

  const port = await freePort();
  const options = `-h 127.0.0.1 -p ${port} -c unix_socket_directories=`;
  const start = () =>
    call('pg_ctl', 'start', '--wait', '--log', join(folder, 'log'), '-o', options);
  await call('initdb', '--username=postgres', '--auth=trust', '--encoding=UTF8', '--no-sync');
  await start();
  return {
    url: `postgres://postgres@127.0.0.1:${port}/postgres`,
    start,
    /** `immediate` is a crash: the next start recovers from the write-ahead log. */
    stop: (mode: 'fast' | 'immediate') => call('pg_ctl', 'stop', '--wait', '--mode', mode),
  };
}
