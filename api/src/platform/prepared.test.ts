import { PREPARED } from '@terrace/infra/database/prepared';
import { sql } from 'kysely';
import { expect, test } from 'vitest';
import { startTestApi } from '../testing/test-api.ts';

const { db } = await startTestApi();

test('a marked statement takes new values each time, and PostgreSQL keeps it', async () => {
  await db.transaction().execute(async (session) => {
    for (const number of [1, 2]) {
      const { rows } = await sql`select ${number}::integer as marked ${PREPARED}`.execute(session);
      expect(rows).toEqual([{ marked: number }]);
    }
    await sql`select ${1}::integer as unmarked`.execute(session);
    const { rows: kept } = await sql`
      select from pg_prepared_statements where statement like '%marked%'`.execute(session);
    expect(kept).toHaveLength(process.env.TEST_DATABASE_URL ? 1 : 0);
  });
});
