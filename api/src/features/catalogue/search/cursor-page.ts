import { fieldRefusal } from '@terrace/infra/refusal';
import { type SelectQueryBuilder, sql } from 'kysely';
import type { Database, Tables } from '../../../core/database.ts';
import type { Page } from '../page.ts';
import type { Order } from './orders.ts';

const COUNTED_UP_TO = 50_000;

/** A cursor names its order, its direction, and the key and id of the row beside the page. */
const CURSOR = /^(\w+)~(after|before)~(-?\d[\d.e+-]*)~(\d{1,10})$/;

function readCursor(cursor: string, order: Order) {
  const [, name, side, key, id] = CURSOR.exec(Buffer.from(cursor, 'base64url').toString()) ?? [];
  const isKey = order.isWhole ? Number.isSafeInteger : Number.isFinite;
  if (name !== order.name || !isKey(Number(key))) {
    throw fieldRefusal(
      'cursor',
      'invalid_cursor',
      'This cursor is not from a search in this order.',
    );
  }
  return { isBackwards: side === 'before', key: Number(key), id: Number(id) };
}

type Query<Table extends keyof Tables, Row> = SelectQueryBuilder<Tables, Table, Row>;

export function inOrder<Table extends keyof Tables, Row>(
  query: Query<Table, Row>,
  { key, isDescending }: Order,
) {
  const direction = isDescending ? sql`desc` : sql`asc`;
  return query.orderBy(sql`${key} ${direction}, id ${direction}`);
}

async function countMatches<Table extends keyof Tables, Row>(
  db: Database,
  query: Query<Table, Row>,
) {
  const matches = query.clearSelect().select(sql`1`.as('one'));
  const counted = await sql<{ total: number }>`
    select count(*) as total from ${matches.limit(COUNTED_UP_TO + 1)} as matches`.execute(db);
  const total = counted.rows[0]?.total ?? 0;
  if (total <= COUNTED_UP_TO) return { total, total_is_estimate: false };

  const [explained] = await matches.explain<{ 'QUERY PLAN': [{ Plan: { 'Plan Rows': number } }] }>(
    'json',
  );
  const estimate = explained?.['QUERY PLAN'][0].Plan['Plan Rows'] ?? 0;
  return { total: Math.max(total, Math.round(estimate)), total_is_estimate: true };
}

/** A page that is found by position in the order, so that new and removed rows cannot shift it. */
export async function fetchCursorPage<Table extends keyof Tables, Row extends { id: number }>(
  db: Database,
  query: Query<Table, Row>,
  order: Order,
  { cursor, offset, limit }: Page & { cursor?: string },
) {
  const from = cursor ? readCursor(cursor, order) : undefined;
  const isBackwards = from?.isBackwards ?? false;
  const isDescending = order.isDescending !== isBackwards;
  const keyed = inOrder(query, { ...order, isDescending }).select(sql`${order.key}`.as('sort_key'));
  const keyType = order.isWhole ? sql`bigint` : sql`double precision`;
  const page = from
    ? keyed.where(
        sql<boolean>`(${order.key}, id) ${isDescending ? sql`<` : sql`>`} (${from.key}::${keyType}, ${from.id}::bigint)`,
      )
    : keyed.offset(offset);

  const [found, count] = await Promise.all([
    page
      .limit(limit + 1)
      .$castTo<Row & { sort_key: number }>()
      .execute(),
    countMatches(db, query),
  ]);
  const hasMore = found.length > limit;
  const rows = found.slice(0, limit);
  if (isBackwards) rows.reverse();

  const cursorAt = (side: string, row: (typeof rows)[number] | undefined) =>
    row
      ? Buffer.from([order.name, side, row.sort_key, row.id].join('~')).toString('base64url')
      : null;
  const hasNext = isBackwards || hasMore;
  const hasPrevious = isBackwards ? hasMore : from !== undefined || offset > 0;
  return {
    rows,
    ...count,
    next_cursor: hasNext ? cursorAt('after', rows.at(-1)) : null,
    previous_cursor: hasPrevious ? cursorAt('before', rows[0]) : null,
  };
}
