import { lookup } from 'node:dns';
import { type IncomingMessage, request as httpRequest } from 'node:http';
import { request as httpsRequest } from 'node:https';
import type { LookupFunction } from 'node:net';

/** Browsers take every `*.localhost` for this machine; not every system's resolver does. */
const lookupWithLocalhost: LookupFunction = (hostname, options, callback) =>
  lookup(hostname.endsWith('.localhost') ? 'localhost' : hostname, options, callback);

export interface Outgoing {
  method?: string;
  path: string;
  headers?: IncomingMessage['headers'];
  body?: NodeJS.ReadableStream;
  signal?: AbortSignal;
}

/** Sends a request to a site as if it had been addressed there. */
export const forwardRequest = (site: URL, { method, path, headers, body, signal }: Outgoing) =>
  new Promise<IncomingMessage>((resolve, reject) => {
    const send = site.protocol === 'https:' ? httpsRequest : httpRequest;
    const options = {
      method,
      path,
      headers: { ...headers, host: site.host },
      lookup: lookupWithLocalhost,
      signal,
    };
    const outgoing = send(site.origin, options, resolve).on('error', reject);
    if (body) body.pipe(outgoing);
    else outgoing.end();
  });
