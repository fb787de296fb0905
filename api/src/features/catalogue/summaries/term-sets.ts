// `term_sets` has a bit for each property under each of its words and usual filters. Combining them
// counts a search's matches without reading their rows.
import { type Expression, sql } from 'kysely';

/** How many ids a row of `term_sets` is for. */
export const BLOCK = 64_000;
/** Each is tested on its row, so with more than these the sets save nothing. */
const MOST_CHANGES = 3000;

/** The bits of one `block`. */
export type TermSet = Expression<unknown>;
type Condition = Expression<unknown>;

export const withWord = (word: string | Expression<unknown>) =>
  sql`having_terms(block, ${word}, ${word})`;
export const withBeginning = (beginning: string) =>
  sql`having_terms(block, ${beginning}, ${`${beginning}\u{10ffff}`})`;
/** As `search_terms` spells it, such as `type sell`. */
export const withTerm = (term: string | Expression<unknown>) =>
  withWord(typeof term === 'string' ? ` ${term}` : sql`' ' || ${term}`);
export const inAll = (sets: TermSet[]) => sql`(${sql.join(sets, sql` & `)})`;
export const inAny = (sets: TermSet[]) => sql`(${sql.join(sets, sql` | `)})`;
/** This takes in ids that are not public, which another set must then leave out. */
export const outside = (set: TermSet) => sql`(~ ${set})`;

/** In minor units. */
export const pricedFrom = (least: number) =>
  least > 0 ? sql`priced_above(block, ${least - 1})` : withTerm('public');
export const pricedUpTo = (most: number) =>
  inAll([withTerm('priced'), outside(sql`priced_above(block, ${most})`)]);

export const allBut = (ids: number[]) =>
  inAll([
    withTerm('public'),
    outside(sql`with_members(null, array(
    select id from unnest(${ids}::integer[]) as id where id / ${sql.lit(BLOCK)} = block
  ), 1)`),
  ]);

const setOf = new WeakMap<Condition, TermSet>();

/** Notes that exactly the public properties in `set` meet a condition, and returns the condition. */
export function sameAs<Given extends Condition>(set: TermSet | undefined, condition: Given) {
  if (set) setOf.set(condition, set);
  return condition;
}

export const haveSets = (conditions: Condition[]) => conditions.every((one) => setOf.has(one));

/** A search's matches as a statement can know them without their rows. */
export interface KnownMatches {
  /** For the statement's `with`. */
  tables: Expression<unknown>;
  /** Null while the sets are missing or far behind. */
  total: Expression<unknown>;
  /** About how many properties they are among. */
  among: Expression<unknown>;
  /** Needs only the `id` of a property. */
  isMatch: Condition;
  /** A table with an `id`. */
  ids: Expression<unknown>;
}

/** The conditions must all have sets. Properties that have changed since the last update are tested on their rows. */
export function matchesInSets(conditions: Condition[]): KnownMatches {
  const [size, most] = [sql.lit(BLOCK), sql.lit(MOST_CHANGES)];
  const tables = sql`
    changed as materialized (select id from term_changes order by id limit ${most} + 1),
    tested as (
      select id / ${size} as block, array_agg(id) as ids, array_agg(id) filter (where (
        select is_public and ${sql.join(conditions, sql` and `)} from properties where id = changed.id
      )) as matching
      from changed group by 1
    ), blocks as materialized (
      select block, with_members(with_members(
        ${inAll(conditions.flatMap((condition) => setOf.get(condition) ?? []))}, ids, 0
      ), matching, 1) as members
      from (select block from term_sets where term = ' public') as stored full join tested using (block)
      where exists (select from term_sets where term = ' public') and (select count(*) from changed) <= ${most}
    )`;
  return {
    tables,
    total: sql`(select sum(bit_count(members))::bigint from blocks)`,
    among: sql`(select count(*) * ${size} from blocks)`,
    isMatch: sql`get_bit(
      (array(select members from blocks))[array_position(array(select block from blocks), id / ${size})], id % ${size}
    ) = 1`,
    ids: sql`(select ids_in(block, members) as id from blocks)`,
  };
}
