import { errorCode } from './plain-error.ts';

/** PostgreSQL's classes for a lost connection, a lack of resources, a time-out and a failed disk. */
const DATABASE_CODES = /^(08|53|57|58)...$|^(25P03|25006|55P03)$/;
const SYSTEM_CODES =
  /^E(CONNREFUSED|CONNRESET|PIPE|TIMEDOUT|HOSTUNREACH|NETUNREACH|NOTFOUND|AI_AGAIN|NOSPC|DQUOT|FBIG|MFILE)$/;
/** The `pg` driver gives these no code. */
const DRIVER_MESSAGES =
  /^Connection terminated|^timeout exceeded when trying to connect|is not queryable$/;

/** Something that the site depends on is down, full or too busy, and may well be back shortly. */
export class Unavailable extends Error {}

/** Tells such a fault, which deserves a 503, from a mistake in our own code. */
export function isUnavailable(error: unknown): boolean {
  if (!(error instanceof Error)) return false;
  const code = String(errorCode(error));
  const storeStatus = (error as { $metadata?: { httpStatusCode?: number } }).$metadata
    ?.httpStatusCode;
  return (
    error instanceof Unavailable ||
    error.name === 'TimeoutError' ||
    DATABASE_CODES.test(code) ||
    SYSTEM_CODES.test(code) ||
    DRIVER_MESSAGES.test(error.message) ||
    (storeStatus ?? 0) >= 500
  );
}
