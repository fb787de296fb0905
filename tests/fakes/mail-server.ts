import { once } from 'node:events';
import { buffer } from 'node:stream/consumers';
import PostalMime from 'postal-mime';
import { SMTPServer } from 'smtp-server';

/** A real SMTP server on loopback, which wants a password and keeps what it is given. */
export async function startMailServer() {
  const received = [];
  const refused = new Set();
  const server = new SMTPServer({
    disabledCommands: ['STARTTLS'],
    allowInsecureAuth: true,
    disableReverseLookup: true,
    onAuth: ({ username, password }, _session, done) =>
      password === 'p@ss word' ? done(null, { user: username }) : done(new Error('Wrong password')),
    onRcptTo: ({ address }, _session, done) =>
      done(refused.has(address) ? new Error('No such mailbox') : null),
    onData(stream, { envelope }, done) {
      void buffer(stream)
        .then((raw) => PostalMime.parse(raw))
        .then((mail) => {
          received.push({ ...mail, recipients: envelope.rcptTo.map(({ address }) => address) });
          done();
        });
    },
  });
  const listener = server.listen(0, '127.0.0.1');
  await once(listener, 'listening');
  return {
    url: `smtp://terrace:p%40ss%20word@127.0.0.1:${listener.address().port}`,
    refused,
    mailTo: (address: string) => received.filter(({ recipients }) => recipients.includes(address)),
    close: () => new Promise((resolve) => server.close(resolve)),
  };
}
