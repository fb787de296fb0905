import { type Expression, sql } from 'kysely';
import type { Database } from '../../../platform/database.ts';
import type { Page } from '../../../platform/operations/page.ts';
import { fieldRefusal } from '../refusals.ts';
import type { KnownMatches } from '../summaries/term-sets.ts';
import { allOf, type Condition } from './listing-filters.ts';
import type { Order } from './orders.ts';

/** A cursor names its order, its direction, and the key and id of the row beside the page. */
const CURSOR = /^(\w+)~(after|before)~(-?\d[\d.e+-]*)~(\d{1,10})$/;

function readCursor(cursor: string, order: Order) {
  const [, name, side, key, id] = CURSOR.exec(Buffer.from(cursor, 'base64url').toString()) ?? [];
  const isKey = order.isWhole ? Number.isSafeInteger : Number.isFinite;
  if (name !== order.name || !isKey(Number(key))) {
    throw fieldRefusal('cursor', 'invalid_cursor');
  }
  return { isBackwards: side === 'before', key: Number(key), id: Number(id) };
}

interface Keyed {
  id: number;
  sort_key: number;
}

/** This many entries of an index are passed in the time that one row is read. */
const STEPS_PER_ROW = 8;

export type Pager = ReturnType<typeof createPager>;

/**
 * Finds a page by its position in the order, so that new and removed rows cannot shift it. Only
 * ids are sorted, which an index can often give without the table.
 */
export function createPager(
  db: Database,
  table: 'properties' | 'projects',
  order: Order,
  { cursor, offset, limit }: Page & { cursor?: string },
) {
  const from = cursor ? readCursor(cursor, order) : undefined;
  const isBackwards = from?.isBackwards ?? false;
  const [direction, isBeyond] =
    order.isDescending === isBackwards ? [sql`asc`, sql`>`] : [sql`desc`, sql`<`];
  const keyType = order.isWhole ? sql`bigint` : sql`double precision`;
  const skipped = from ? 0 : offset;

  const keysOf = (condition: Expression<unknown>) =>
    sql`(select id, ${order.key} as sort_key from ${sql.table(table)} where is_public and ${condition})`;
  const inOrder = sql`order by sort_key ${direction}, id ${direction}`;
  const position = (key: number, id: number) => sql`(${key}::${keyType}, ${id}::bigint)`;
  const pastCursor = from
    ? sql`where (sort_key, id) ${isBeyond} ${position(from.key, from.id)}`
    : sql``;
  /** With one row more, which tells whether another page follows. */
  const pageOf = (keys: Expression<unknown>) =>
    sql<Keyed>`select id, sort_key from ${keys} as keys ${pastCursor} ${inOrder} offset ${skipped} limit ${limit + 1}`;

  const metWithin = (rows: unknown, condition: Condition, within: Condition = sql`true`) =>
    sql`(select id, sort_key from (
      select * from (
        select id, ${order.key} as sort_key, ${condition} as is_match
        from ${sql.table(table)} where is_public and ${within}
      ) as tested ${pastCursor} ${inOrder} limit ${rows}
    ) as walked where is_match)`;

  function finish(found: Keyed[]) {
    const hasMore = found.length > limit;
    const rows = found.slice(0, limit);
    if (isBackwards) rows.reverse();

    const cursorAt = (side: string, row: Keyed | undefined) =>
      row
        ? Buffer.from([order.name, side, row.sort_key, row.id].join('~')).toString('base64url')
        : null;
    const hasNext = isBackwards || hasMore;
    const hasPrevious = isBackwards ? hasMore : from !== undefined || offset > 0;
    return {
      ids: rows.map(({ id }) => id),
      next_cursor: hasNext ? cursorAt('after', rows.at(-1)) : null,
      previous_cursor: hasPrevious ? cursorAt('before', rows[0]) : null,
    };
  }

  type Counted = (Keyed | Record<keyof Keyed, null>) & { total: number };
  const withTotal = (rows: Counted[]) => ({
    ...finish(rows.filter((row) => row.id !== null)),
    total: rows[0]?.total ?? 0,
  });

  return {
    /** How many matches there are up to the page's end, counted from the cursor if there is one. */
    depth: skipped + limit + 1,

    /** Leaves the planner free to follow the order's index, and to stop when the page is full. */
    async seek(condition: Expression<unknown>) {
      return finish((await pageOf(keysOf(condition)).execute(db)).rows);
    },

    /** Follows the order's index for at most so many rows. Undefined if they do not fill the page. */
    async walk(condition: Condition, rows: number) {
      const { rows: found } = await pageOf(metWithin(rows, condition)).execute(db);
      return found.length > limit ? finish(found) : undefined;
    },

    /**
     * Looks for known matches along the order's index, or the part of it that meets `within`. If they
     * are scarce there, all are sorted. Undefined if they turn out not to be known.
     */
    async pick({ tables, total, among, isMatch, ids }: KnownMatches, within?: Condition) {
      const keys = order.isById
        ? sql`select id, id as sort_key from ${ids} as ids`
        : sql`select id, ${order.key} as sort_key from ${sql.table(table)} where id = any(array${ids})`;
      const steps = sql`(
        select case when steps > ${skipped + limit + 1}::bigint * ${among} / nullif(total, 0) then steps else 0 end
        from counted
      )`;
      const isFull = sql`(select count(*) from met) > ${limit}`;
      const { rows } = await sql<Counted>`
        with ${tables},
        counted as materialized (
          select total, total * ${sql.lit(order.isById ? 1 : STEPS_PER_ROW)} as steps from ${total} as summed (total)
        ),
        met as (${pageOf(metWithin(steps, isMatch, within))}),
        matches as materialized (${keys})
        select total, page.* from counted left join (
          select * from met where ${isFull}
          union all
          select * from (${pageOf(sql`matches`)}) as sorted where not ${isFull}
        ) as page on true where total is not null ${inOrder}`.execute(db);
      return rows.length > 0 ? withTotal(rows) : undefined;
    },

    /** Reads every match once, for the page and the total together. */
    async gather(condition: Expression<unknown>) {
      const { rows } = await sql<Counted>`
        with matches as materialized ${keysOf(condition)}
        select * from (select count(*) as total from matches) as counted
        left join (${pageOf(sql`matches`)}) as page on true ${inOrder}`.execute(db);
      return withTotal(rows);
    },

    /**
     * The same, but most matches are only counted: just those up to the `rank`th of `some` of them
     * are kept and sorted. Undefined if they do not fill the page. `below` may give a quicker test
     * that every row below a key passes.
     */
    async skim(
      condition: Condition,
      some: Condition,
      rank: number,
      below?: (key: number) => Condition,
    ) {
      // Those few are found first, or the planner would look for them all along the order's index.
      const isSome = sql`id = any(array(select id from ${sql.table(table)} where ${some}))`;
      const {
        rows: [last],
      } = await sql<Keyed>`
        with keys as materialized ${keysOf(isSome)}
        select id, sort_key from keys ${pastCursor} ${inOrder} offset ${rank - 1} limit 1`.execute(
        db,
      );
      if (!last) return undefined;
      const isKept = allOf([
        ...(below && !isBackwards ? [below(last.sort_key)] : []),
        sql`not (${order.key}, id) ${isBeyond} ${position(last.sort_key, last.id)}`,
      ]);
      const kept = sql`(select * from unnest(ids, sort_keys) as kept (id, sort_key))`;
      const { rows } = await sql<Counted>`
        select total, page.* from (
          select count(*) as total, array_agg(id) filter (where ${isKept}) as ids,
            array_agg(${order.key}) filter (where ${isKept}) as sort_keys
          from ${sql.table(table)} where is_public and ${condition}
        ) as counted
        left join lateral (${pageOf(kept)}) as page on true ${inOrder}`.execute(db);
      return rows.length > limit ? withTotal(rows) : undefined;
    },

    /** A key that no row of the page is above, in an ascending order, judged from some of the matches. */
    async highestKey(some: Expression<unknown>) {
      if (from?.isBackwards) return from.key;
      return (await pageOf(keysOf(some)).execute(db)).rows[limit]?.sort_key;
    },
  };
}
