import { once } from 'node:events';
import { connect } from 'node:net';
import { text } from 'node:stream/consumers';
import { fastify } from 'fastify';
import { afterAll, expect, test } from 'vitest';
import { Refusal, sendRefusal } from '../refusal.ts';

const server = fastify().setErrorHandler(sendRefusal);
const refuse = () => Promise.reject(new Refusal(401, 'not_signed_in', 'Please sign in.'));
server.post('/', { onRequest: refuse }, () => 'stored');
const port = Number(new URL(await server.listen({ host: '127.0.0.1', port: 0 })).port);
afterAll(() => server.close());

// More than the sockets' buffers hold.
const BYTES = 16 * 2 ** 20;
const HEAD = `POST / HTTP/1.1\r\nHost: localhost\r\nConnection: close\r\nContent-Length: ${BYTES}\r\n\r\n`;

test('a client that reads only when it has sent its whole upload gets the refusal', async () => {
  const socket = connect(port, '127.0.0.1');
  socket.write(HEAD);
  socket.write(Buffer.alloc(BYTES));
  await once(socket, 'drain');
  expect(await text(socket)).toMatch(/^HTTP\/1.1 401 .*not_signed_in/s);
});

test('a body that never comes is refused all the same', async () => {
  const socket = connect(port, '127.0.0.1');
  socket.write(HEAD);
  expect(await text(socket)).toMatch(/^HTTP\/1.1 401 .*not_signed_in/s);
});
