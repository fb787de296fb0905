// Fastify and nothing else, sending the bytes that its parent gives it.
import { once } from 'node:events';
import { fastify } from 'fastify';

const [{ body, headers }] = await once(process, 'message');
const server = fastify().get('/*', (_request, reply) => void reply.headers(headers).send(body));
process.send(await server.listen({ host: '127.0.0.1', port: 0 }));
process.on('disconnect', () => process.exit());
