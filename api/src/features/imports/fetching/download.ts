import { lookup } from 'node:dns';
import { once } from 'node:events';
import { get as getHttp, type IncomingMessage } from 'node:http';
import { get as getHttps } from 'node:https';
import { isIP, type LookupFunction } from 'node:net';
import { type Config, parseVariables } from '@terrace/infra/config';
import { errorMessage } from '@terrace/infra/plain-error';
import { z } from 'zod';
import { isPublicAddress } from './public-address.ts';

/** The message says why, in words that follow "it" or an address. */
export class DownloadProblem extends Error {}

export interface DownloadRules {
  maxBytes: number;
  seconds: number;
  /** Origins that may be fetched although they are not public. */
  trustedOrigins: string[];
  /** Sent to this origin only, wherever redirects lead. */
  bearer?: { origin: string; token: string };
  signal?: AbortSignal;
}

const MAX_REDIRECTS = 5;

const variables = z.object({
  TERRACE_IMPORT_ORIGINS: z
    .string()
    .transform((list) => list.split(',').map((origin) => origin.trim()))
    .refine(
      (list) => list.every((origin) => URL.canParse(origin) && /^https?:/.test(origin)),
      'must list addresses such as https://feeds.internal, with commas between',
    )
    .default([]),
});

export const trustedOriginsOf = (config: Config) =>
  parseVariables(variables, config.variables).TERRACE_IMPORT_ORIGINS.map(
    (address) => new URL(address).origin,
  );

const notPublic = () => new DownloadProblem('is not at a public address');

/** The socket connects to the very addresses that were checked, so a name cannot change between. */
const lookUpPublic: LookupFunction = (hostname, options, callback) => {
  lookup(hostname, { ...options, all: true }, (error, addresses) => {
    const [first] = error ? [] : addresses;
    if (!first || !addresses.every(({ address }) => isPublicAddress(address)))
      callback(error ?? notPublic(), '');
    else if (options.all) callback(null, addresses);
    else callback(null, first.address, first.family);
  });
};

async function request(url: URL, { trustedOrigins, bearer }: DownloadRules, signal: AbortSignal) {
  if (!/^https?:$/.test(url.protocol)) throw new DownloadProblem('is not an http or https address');
  const isTrusted = trustedOrigins.includes(url.origin);
  const host = url.hostname.replace(/^\[|\]$/g, '');
  // A literal address is never looked up.
  if (!isTrusted && isIP(host) && !isPublicAddress(host)) throw notPublic();

  const sent = (url.protocol === 'https:' ? getHttps : getHttp)(url, {
    agent: false,
    lookup: isTrusted ? undefined : lookUpPublic,
    signal,
    headers: {
      'user-agent': 'Terrace',
      ...(bearer?.origin === url.origin && { authorization: `Bearer ${bearer.token}` }),
    },
  });
  // A failure after the response has begun also comes out of the response's own stream.
  sent.on('error', () => {});
  const [response] = (await once(sent, 'response')) as [IncomingMessage];
  return response;
}

async function follow(address: string, rules: DownloadRules, signal: AbortSignal) {
  let url = new URL(address);
  for (let redirects = 0; redirects <= MAX_REDIRECTS; redirects++) {
    const response = await request(url, rules, signal);
    const { statusCode: status = 0, headers } = response;
    if (status === 200) return response;
    response.destroy();
    if (status < 300 || status >= 400 || !headers.location)
      throw new DownloadProblem(`answered with status ${status}`);
    url = new URL(headers.location, url);
  }
  throw new DownloadProblem('redirects too many times');
}

/** Streams what is at a public address, within limits, or throws a `DownloadProblem`. */
export async function* download(address: string, rules: DownloadRules): AsyncGenerator<Buffer> {
  const deadline = AbortSignal.timeout(rules.seconds * 1000);
  const tooLarge = () =>
    new DownloadProblem(`is larger than ${Math.ceil(rules.maxBytes / 2 ** 20)} MB`);
  let response: IncomingMessage | undefined;
  try {
    response = await follow(
      address,
      rules,
      rules.signal ? AbortSignal.any([deadline, rules.signal]) : deadline,
    );
    if (Number(response.headers['content-length']) > rules.maxBytes) throw tooLarge();
    let bytes = 0;
    for await (const chunk of response as AsyncIterable<Buffer>) {
      bytes += chunk.length;
      if (bytes > rules.maxBytes) throw tooLarge();
      yield chunk;
    }
    // A reply of no stated length simply ends when it is cut off.
    deadline.throwIfAborted();
    rules.signal?.throwIfAborted();
  } catch (error) {
    if (error instanceof DownloadProblem || rules.signal?.aborted) throw error;
    if (deadline.aborted) throw new DownloadProblem(`took longer than ${rules.seconds} seconds`);
    throw new DownloadProblem(`could not be fetched (${errorMessage(error)})`);
  } finally {
    response?.destroy();
  }
}
