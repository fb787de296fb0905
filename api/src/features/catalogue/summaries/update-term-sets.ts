import { liftTimeLimits } from '@terrace/infra/database/open-database';
import { sql } from 'kysely';
import type { Database } from '../../../platform/database.ts';
import { handleJob } from '../../../platform/feature.ts';
import { BLOCK } from './term-sets.ts';

/** In ids. A smaller site reads all of a search's matches soon enough. */
const LARGE_SITE = 50_000;
/** The next run goes on from there. */
const LONGEST_RUN_MS = 50_000;

/** One statement, so that the changes that it takes away are those whose rows it has read. */
async function updateBlock(db: Database, block: number) {
  await sql`
    with taken as (
      delete from term_changes
      where id between ${block * BLOCK}::bigint and ${(block + 1) * BLOCK - 1}::bigint returning *
    ), changes as (
      select term, array_agg(id) filter (where not has) as leaving, array_agg(id) filter (where has) as joining
      from (
        select unnest(lost) collate "C" as term, id, false as has from taken
        union all
        select unnest(search_terms(
          is_public, search_words, type, category_id, country_id, town_id, bedrooms, compared_price
        )), id, true
        from properties where id = any(array(select id from taken))
      ) as terms group by term
    ), updated as (
      select term, members as before, with_members(with_members(members, leaving, 0), joining, 1) as members
      from changes left join lateral (
        select members from term_sets where term = changes.term and block = ${block} offset 0
      ) as stored on true
    ), emptied as (
      delete from term_sets
      where block = ${block} and term = any(array(select term from updated where bit_count(members) = 0))
    )
    insert into term_sets select term, ${block}, members from updated
    where bit_count(members) > 0 and members is distinct from before
    on conflict (term, block) do update set members = excluded.members`.execute(db);
}

/** Updates the first block from `from` on that has changes, and returns it. */
async function updateNext(db: Database, from: number, largeSite: number) {
  await liftTimeLimits(db);
  await sql`select pg_advisory_xact_lock(hashtext('update term sets'))`.execute(db);
  if (!(await db.selectFrom('term_sets').select('block').limit(1).executeTakeFirst())) {
    await db.deleteFrom('term_changes').execute();
    await sql`
      insert into term_changes select id from properties
      where is_public and (select max(id) from properties) >= ${largeSite}::double precision`.execute(
      db,
    );
  }
  const next = await db
    .selectFrom('term_changes')
    .select('id')
    .where(sql<boolean>`id >= ${from * BLOCK}::bigint`)
    .orderBy('id')
    .limit(1)
    .executeTakeFirst();
  if (!next) return undefined;
  const block = Math.floor(next.id / BLOCK);
  await updateBlock(db, block);
  return block;
}

/** Brings the sets up to date, block by block. A large site that has none gets them. */
export async function updateTermSets(
  db: Database,
  { largeSite = LARGE_SITE, mayGoOn = (): boolean => true } = {},
) {
  let done: number | undefined = -1;
  while (done !== undefined && mayGoOn()) {
    const from: number = done + 1;
    done = await db.transaction().execute((each) => updateNext(each, from, largeSite));
  }
}

export const termSetsWorker = handleJob(
  { name: 'update-term-sets', schedule: '* * * * *', retries: 0 },
  (_data, { db, config, signal }) => {
    const end = Date.now() + LONGEST_RUN_MS;
    return updateTermSets(db, {
      // Making a block would hold the embedded database's only connection for many seconds.
      largeSite: config.databaseUrl ? LARGE_SITE : Infinity,
      mayGoOn: () => !signal.aborted && Date.now() < end,
    });
  },
);
