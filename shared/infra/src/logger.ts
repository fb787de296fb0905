import { type DestinationStream, type Logger, pino } from 'pino';

export type { Logger };

interface LoggedRequest {
  method: string;
  url: string;
  ip: string;
}

/** JSON lines. Query strings and headers are left out, since they can carry codes and tokens. */
export function createLogger(level: string, destination?: DestinationStream): Logger {
  const req = ({ method, url, ip }: LoggedRequest) => ({ method, path: url.split('?')[0], ip });
  // A database error's `detail` quotes the row that it refused.
  return pino({ level, serializers: { req }, redact: ['err.detail'] }, destination);
}
