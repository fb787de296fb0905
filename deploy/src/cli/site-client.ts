import type { RefusalBody } from '@terrace/contracts/core/operation';
import { readConfig } from '@terrace/infra/config';
import { errorMessage, PlainError } from '@terrace/infra/plain-error';
import { Refusal } from '@terrace/infra/refusal';
import { readLocalKey } from '../site/local-key.ts';

async function findSite() {
  const { TERRACE_URL: givenUrl, TERRACE_TOKEN: givenToken, TERRACE_DATA } = process.env;
  const { dataFolder } = readConfig({ TERRACE_DATA });
  const local = await readLocalKey(dataFolder);
  const url = givenUrl || local?.url;
  if (!url) {
    throw new PlainError(
      `No site has run on ${dataFolder}. Start one with npm start, or set TERRACE_URL and TERRACE_TOKEN.`,
    );
  }
  if (!/^https?:\/\//.test(url) || !URL.canParse(url)) {
    throw new PlainError('TERRACE_URL must be an address such as https://homes.example.');
  }

  // The local key goes to the local site only.
  const originOf = (address: string) =>
    new URL(address).origin.replace('//127.0.0.1', '//localhost');
  const token =
    givenToken || (local && originOf(local.url) === originOf(url) ? local.token : undefined);
  if (!token)
    throw new PlainError(`Set TERRACE_TOKEN to an operator's or a publisher's token for ${url}.`);
  return { origin: new URL(url).origin, token };
}

export type SiteClient = Awaited<ReturnType<typeof connect>>;

/** The site that commands talk to: `TERRACE_URL`, or else the one on the local data folder. */
export async function connect() {
  const { origin, token } = await findSite();

  /** Sends a request and returns the reply's `data`. */
  async function request<Data>(
    method: string,
    path: string,
    body?: FormData | object,
  ): Promise<Data> {
    const isJson = body !== undefined && !(body instanceof FormData);
    const response = await fetch(origin + path, {
      method,
      headers: {
        authorization: `Bearer ${token}`,
        ...(isJson && { 'content-type': 'application/json' }),
      },
      body: isJson ? JSON.stringify(body) : body,
    }).catch((error: Error) => {
      throw new PlainError(
        `Cannot reach ${origin} (${errorMessage(error.cause ?? error)}). Is the site running?`,
      );
    });

    const reply = (await response.json().catch(() => undefined)) as
      RefusalBody | { error: false; data: Data } | undefined;
    if (typeof reply?.error !== 'boolean') {
      throw new PlainError(
        `${origin} answered ${response.status}, and not as a Terrace site would.`,
      );
    }
    if (reply.error) throw new Refusal(response.status, reply.key, reply.message, reply.details);
    return reply.data;
  }
  return { origin, request };
}
