import { operationId } from '@terrace/contracts/core/operation';
import { allFeatures } from '@terrace/api/features/all-features';
import { GATEWAYS } from '@terrace/contracts/rules/payments';
import { z } from 'zod';

/** Every operation that the API serves, with its input as JSON Schema. */
export const operations = allFeatures
  .flatMap(({ routes }) => routes)
  .map(({ operation }) => ({
    ...operation,
    id: operationId(operation),
    schema: z.toJSONSchema(operation.input, { io: 'input' }),
  }));

export type Described = (typeof operations)[number];

/** Should any input ever reach a payment provider, it reaches the test's own server instead. */
export const providersAt = (origin: string) =>
  Object.fromEntries(GATEWAYS.map((name) => [`${name.toUpperCase()}_API_URL`, origin]));

function flatten(value: unknown, name: string): [string, unknown][] {
  if (value === undefined) return [];
  if (typeof value !== 'object' || value === null || value instanceof File) return [[name, value]];
  return Object.entries(value).flatMap(([key, item]) =>
    flatten(item, name ? `${name}[${key}]` : key),
  );
}

const asText = (value: unknown) =>
  typeof value === 'string' ? value : (JSON.stringify(value) ?? '');

let calls = 0;

/** Sends any fields at all. Each call is from an address of its own, so no rate limit hides a fault. */
export async function callOperation(
  server,
  { method, path }: Pick<Described, 'method' | 'path'>,
  fields: Record<string, unknown>,
  token?: string,
  encoding: 'json' | 'form' | 'multipart' = 'json',
) {
  const leaves = flatten(fields, '');
  const query = () =>
    new URLSearchParams(leaves.map(([name, value]) => [name, asText(value)])).toString();
  const headers = token ? { authorization: `Bearer ${token}` } : {};
  let url = `/api/${path.replace(/:(\w+)/g, (_, name) => encodeURIComponent(asText(fields[name]).toWellFormed()))}`;
  let payload: unknown = fields;

  if (method === 'GET' || method === 'DELETE') [url, payload] = [`${url}?${query()}`, undefined];
  else if (encoding === 'multipart' || leaves.some(([, value]) => value instanceof File)) {
    payload = new FormData();
    for (const [name, value] of leaves)
      payload.append(name, value instanceof File ? value : asText(value));
  } else if (encoding === 'form') {
    payload = query();
    headers['content-type'] = 'application/x-www-form-urlencoded';
  }

  const remoteAddress = `10.${(++calls >> 16) & 255}.${(calls >> 8) & 255}.${calls & 255}`;
  const response = await server.inject({ method, url, headers, payload, remoteAddress });
  return { ...response.json(), status: response.statusCode, text: response.body };
}
