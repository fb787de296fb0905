import { REGISTRY_PATH } from '@terrace/contracts/rules/registry';
import { connect } from './site-client.ts';

export async function connectToRegistry() {
  const site = await connect();
  function get<Data>(path: string, query: Record<string, string | undefined> = {}) {
    const given = Object.entries(query).filter(
      (pair): pair is [string, string] => pair[1] !== undefined,
    );
    return site.request<Data>(
      'GET',
      `${REGISTRY_PATH}${path}?${new URLSearchParams(given).toString()}`,
    );
  }
  const send = <Data>(method: string, path: string, body?: object) =>
    site.request<Data>(method, REGISTRY_PATH + path, body);
  const inEnvironment = <Data>(env: string, action: string, body: object) =>
    send<Data>('POST', `/environments/${encodeURIComponent(env)}/${action}`, body);
  return { origin: site.origin, get, send, inEnvironment };
}
