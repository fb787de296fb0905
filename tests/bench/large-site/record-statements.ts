import { once } from 'node:events';
import { type AddressInfo, connect, createServer } from 'node:net';
import pg from 'pg';

const textAt = (body: Buffer, start: number) =>
  body.toString('utf8', start, body.indexOf(0, start));

/** The values in a Bind message, as SQL literals. The API sends them as text. */
function literalsOf(body: Buffer) {
  let at = body.indexOf(0, body.indexOf(0) + 1) + 1;
  at += 2 + 2 * body.readInt16BE(at) + 2;
  return Array.from({ length: body.readInt16BE(at - 2) }, () => {
    const length = body.readInt32BE(at);
    at += 4 + Math.max(length, 0);
    return length < 0 ? 'null' : pg.escapeLiteral(body.toString('utf8', at - length, at));
  });
}

/** Reads one connection's side of PostgreSQL's protocol. */
function statementReader(onStatement: (statement: string) => void) {
  let unread = Buffer.alloc(0);
  // By name, which is empty unless the statement is prepared.
  const parsed = new Map<string, string>();
  // Only the first message has no letter for its type.
  let typeLength = 0;
  return (chunk: Buffer) => {
    unread = Buffer.concat([unread, chunk]);
    while (unread.length >= typeLength + 4) {
      const end = typeLength + unread.readInt32BE(typeLength);
      if (unread.length < end) return;
      const type = unread.toString('latin1', 0, typeLength);
      const body = unread.subarray(typeLength + 4, end);
      if (type === 'Q') onStatement(textAt(body, 0));
      if (type === 'P') parsed.set(textAt(body, 0), textAt(body, body.indexOf(0) + 1));
      if (type === 'B') {
        const literals = literalsOf(body);
        const text = parsed.get(textAt(body, body.indexOf(0) + 1)) ?? '';
        onStatement(text.replace(/\$(\d+)/g, (_, number) => literals[number - 1]));
      }
      unread = unread.subarray(end);
      typeLength = 1;
    }
  };
}

/** Stands between a site and its database, and notes the SQL that the site really sends. */
export async function recordStatements(databaseUrl: string) {
  const url = new URL(databaseUrl);
  const { hostname, port } = url;
  let statements: string[] = [];
  const proxy = createServer({ noDelay: true }, (site) => {
    const database = connect({ host: hostname, port: Number(port), noDelay: true });
    site.on(
      'data',
      statementReader((statement) => statements.push(statement)),
    );
    site.on('error', () => database.destroy()).pipe(database);
    database.on('error', () => site.destroy()).pipe(site);
  });
  await once(proxy.listen(0, '127.0.0.1').unref(), 'listening');
  url.port = String((proxy.address() as AddressInfo).port);

  return {
    url: url.href,
    /** Background jobs go on meanwhile. They are left out, along with anything else that writes. */
    during: async (work: () => Promise<unknown>) => {
      statements = [];
      await work();
      return statements.filter(
        (text) =>
          /^\s*(select|with)\b/.test(text) && !/pgboss|\b(delete|insert|update)\b/.test(text),
      );
    },
  };
}
