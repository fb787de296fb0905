import { existsSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { readConfig } from '@terrace/infra/config';
import { PlainError } from '@terrace/infra/plain-error';
import { developAgainst } from '../../develop/develop-against.ts';
import { developSite } from '../../develop/develop-site.ts';
import { checkPortIsFree } from '../../site/check-port.ts';
import { PROJECT_ROOT } from '../../site/project.ts';

/** A folder, or the name of one of this checkout's remotes, with or without its `mfe-`. */
function findRemote(given: string): string {
  const places = [resolve(given), join(PROJECT_ROOT, given), join(PROJECT_ROOT, `mfe-${given}`)];
  const folder = places.find((place) => existsSync(join(place, 'src/manifest.ts')));
  if (!folder)
    throw new PlainError(`${given} is not a remote's folder: it has no src/manifest.ts.`);
  return folder;
}

export async function dev(
  remote: string | undefined,
  { against, port }: { against?: string; port?: string },
) {
  if (remote && !against)
    throw new PlainError(
      'To run one remote, give --against URL. To run the whole site, name none.',
    );
  if (against && !(/^https?:\/\//.test(against) && URL.canParse(against))) {
    throw new PlainError('--against takes an address such as https://staging.homes.example.');
  }
  process.env.PORT = port ?? (process.env.PORT || (against ? '3100' : ''));
  const config = readConfig();
  await checkPortIsFree(config);
  await (against
    ? developAgainst(findRemote(remote ?? '.'), new URL(against), config)
    : developSite());
}
