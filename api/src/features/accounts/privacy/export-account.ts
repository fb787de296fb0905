import { exportAccount } from '@terrace/contracts/account/privacy';
import { jsonb } from '@terrace/infra/database/json';
import { type RawBuilder, sql } from 'kysely';
import type { Database } from '../../../core/database.ts';
import { implement } from '../../../core/feature.ts';
import { presentOwnUser } from '../present-user.ts';
import type { Holding } from './holding.ts';
import { PERSONAL_DATA } from './personal-data.ts';

const isOwnedBy = (column: string, table: string, userId: number) =>
  sql<boolean>`${sql.ref(column)} in (select id from ${sql.table(table)} where owner_id = ${userId})`;

const isMediaOf = (userId: number) =>
  sql<boolean>`${isOwnedBy('property_id', 'properties', userId)} or ${isOwnedBy('project_id', 'projects', userId)}`;

const namesUser = ({ by }: Holding, userId: number): RawBuilder<unknown> =>
  sql`${userId} in (${sql.join(by.map((column) => sql.ref(column)))})`;

async function readRows(
  db: Database,
  table: string,
  isTheirs: RawBuilder<unknown>,
  withheld: string[] = [],
) {
  const { rows } = await sql<{ record: Record<string, unknown> }>`
    select to_jsonb(stored) - array(select jsonb_array_elements_text(${jsonb(withheld)})) as record
    from ${sql.table(table)} as stored where ${isTheirs}
  `.execute(db);
  return [table, rows.map(({ record }) => record)] as const;
}

export const exportAccountRoute = implement(exportAccount, async ({ db, user, imageUrl }) => {
  const tables = await Promise.all([
    ...Object.entries(PERSONAL_DATA).flatMap(([table, holding]) =>
      holding.withheld === 'all'
        ? []
        : [readRows(db, table, namesUser(holding, user.id), holding.withheld)],
    ),
    readRows(db, 'listing_media', isMediaOf(user.id)),
    readRows(db, 'property_facilities', isOwnedBy('property_id', 'properties', user.id)),
    readRows(db, 'price_history', isOwnedBy('property_id', 'properties', user.id)),
    readRows(db, 'contact_messages', sql`email = ${user.email}`),
  ]);
  return {
    data: {
      exported_at: new Date().toISOString(),
      profile: presentOwnUser(user, imageUrl),
      records: Object.fromEntries(tables),
      pictures_at: imageUrl('{id}'),
    },
  };
});
