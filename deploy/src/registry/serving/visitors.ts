import { createHash, randomBytes } from 'node:crypto';
import type { Mix } from '@terrace/contracts/rules/releases';
import { isSigned, sign } from '../signatures.ts';
import type { Environment } from '../tables.ts';

/** A random id that keeps a browser on one side of a canary. It is set only while one is running. */
export const VISITOR_COOKIE = 'terrace-visitor';

export function newVisitor({ secret }: Environment): string {
  const id = randomBytes(12).toString('base64url');
  return `${id}.${sign(secret, 'visitor', id)}`;
}

/** The id in a cookie that this environment gave out. */
export function visitorId({ secret }: Environment, cookie: string | undefined): string | undefined {
  const [id = '', signature = ''] = cookie?.split('.') ?? [];
  return isSigned(secret, 'visitor', id, signature) ? id : undefined;
}

/** A visitor's fixed place from 0 to 100, so that raising the percentage moves nobody out. */
const placeOf = (visitor: string, trial: string) =>
  (createHash('sha256').update(`${trial} ${visitor}`).digest().readUInt32BE() / 2 ** 32) * 100;

/** The stable versions, with the canaries that this visitor is in. */
export function versionsFor({ state }: Environment, visitor: string | undefined): Mix {
  const versions = { ...state.stable };
  for (const [name, { version, percent, trial }] of Object.entries(state.canaries)) {
    if (visitor && placeOf(visitor, trial) < percent) versions[name] = version;
  }
  return versions;
}
