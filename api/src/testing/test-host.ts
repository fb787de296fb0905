import { once } from 'node:events';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { afterAll } from 'vitest';

type Answer = string | Uint8Array | ((response: ServerResponse) => unknown);

/** Somebody else's web server, for feeds and photos. Call it at the top level of a test file. */
export async function startTestHost() {
  const answers = new Map<string, Answer>();
  const requests: IncomingMessage[] = [];
  const server = createServer((request, response) => {
    requests.push(request);
    const answer = answers.get(request.url?.split('?')[0] ?? '');
    if (typeof answer === 'function') answer(response);
    else response.writeHead(answer === undefined ? 404 : 200).end(answer);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  afterAll(() => server.close().closeAllConnections());
  const origin = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;

  /** Returns the address at which it is served. */
  function serve(answer: Answer, path = `/${answers.size}`) {
    answers.set(path, answer);
    return origin + path;
  }
  return { origin, requests, serve };
}
