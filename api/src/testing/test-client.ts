import type { FastifyInstance } from 'fastify';

type Fields = Record<string, unknown>;

export type TestClient = ReturnType<typeof testClient>;

function flatten(fields: Fields) {
  return Object.entries(fields).flatMap(([name, value]) =>
    value === undefined ? [] : [[name, value as string] as [string, string]],
  );
}

/** Calls the API as an outside client would, by path and wire names. Replies gain `status`. */
export function testClient(server: FastifyInstance, token?: string) {
  async function send(
    method: 'GET' | 'POST' | 'PUT' | 'PATCH' | 'DELETE',
    path: string,
    payload?: object,
  ) {
    const headers = token ? { authorization: `Bearer ${token}` } : {};
    const response = await server.inject({ method, url: `/api/${path}`, headers, payload });
    return { status: response.statusCode, ...response.json<Fields>() };
  }

  /** Multipart, with flat names such as `gallery_images[0]`. */
  function submit(path: string, fields: Fields, method: 'POST' | 'PATCH' = 'POST') {
    const form = new FormData();
    for (const [name, value] of flatten(fields)) form.append(name, value);
    return send(method, path, form);
  }

  return {
    get: (path: string, query: Fields = {}) =>
      send('GET', `${path}?${new URLSearchParams(flatten(query)).toString()}`),
    post: (path: string, body: Fields = {}) => send('POST', path, body),
    put: (path: string, body: Fields) => send('PUT', path, body),
    patch: (path: string, body: Fields) => send('PATCH', path, body),
    delete: (path: string) => send('DELETE', path),
    submit,
  };
}
