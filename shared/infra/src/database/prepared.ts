import { sql } from 'kysely';
import type pg from 'pg';

const MARK = '/* prepared */';

/**
 * Ends a statement that each connection to PostgreSQL should parse and plan only once. It is for
 * the frequent ones whose text is fixed, and whose best plan does not depend on their values.
 */
export const PREPARED = sql.raw(MARK);

const names = new Map<string, string>();

function nameOf(text: string) {
  if (!names.has(text)) names.set(text, `terrace_${names.size}`);
  return names.get(text);
}

/** The driver prepares a statement that has a name, and Kysely gives none. */
export function nameMarkedStatements(client: pg.ClientBase) {
  const query = client.query.bind(client) as (...given: unknown[]) => unknown;
  Object.assign(client, {
    query: (text: unknown, ...rest: unknown[]) =>
      query(
        typeof text === 'string' && text.endsWith(MARK) ? { name: nameOf(text), text } : text,
        ...rest,
      ),
  });
}
