import { once } from 'node:events';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';

const ACCOUNT = 'ACtest';
const TOKEN = 'twilio-token';

/** Twilio's "create a message" call, on loopback. */
export async function startFakeTwilio() {
  const sent = [];
  const unreachable = new Set();

  async function answer(request) {
    if (
      request.method !== 'POST' ||
      request.url !== `/2010-04-01/Accounts/${ACCOUNT}/Messages.json`
    )
      return [404, { code: 20404 }];
    if (request.headers.authorization !== `Basic ${btoa(`${ACCOUNT}:${TOKEN}`)}`)
      return [401, { code: 20003 }];
    const message = Object.fromEntries(new URLSearchParams(await text(request)));
    if (unreachable.has(message.To))
      return [400, { code: 21211, message: `${message.To} is not valid.` }];
    sent.push(message);
    return [201, { sid: `SM${sent.length}`, status: 'queued' }];
  }

  const server = createServer((request, response) => {
    void answer(request).then(([status, body]) =>
      response.writeHead(status, { 'content-type': 'application/json' }).end(JSON.stringify(body)),
    );
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  return {
    env: {
      TWILIO_ACCOUNT_SID: ACCOUNT,
      TWILIO_AUTH_TOKEN: TOKEN,
      TWILIO_FROM: '+12065550100',
      TWILIO_API_URL: `http://127.0.0.1:${server.address().port}`,
    },
    sent,
    unreachable,
    close: () => server.close(),
  };
}
