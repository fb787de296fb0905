import { once } from 'node:events';
import { createServer } from 'node:net';
import type { Config } from '@terrace/infra/config';
import { explainListenError } from '@terrace/infra/http-server';

/** Finds a taken port at once, rather than after a first start's building and seeding. */
export async function checkPortIsFree(config: Config): Promise<void> {
  const probe = createServer().listen(config.port, config.host);
  await once(probe, 'listening').catch((error: unknown) => {
    throw explainListenError(error, config);
  });
  await once(probe.close(), 'close');
}
