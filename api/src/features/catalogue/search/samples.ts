import { sql } from 'kysely';
import type { Database } from '../../../core/database.ts';
import { allOf, type Condition } from './listing-filters.ts';

/** Every `step`th public property. Each has an index of its own, with the same condition. */
const sample = (step: number) => ({
  step,
  has: sql<boolean>`(is_public and id % ${sql.lit(step)} = 0)`,
});

export const COUNT_SAMPLE = sample(251);
export const MAP_SAMPLE = sample(31);

/**
 * Up to 50,000 matches are counted exactly. The sample would have to be out by four standard
 * deviations to put such a search above this.
 */
const ESTIMATED_ABOVE = 65_000;
/** In rows of the sample. Whatever else is asked, a place this small is read through its own index. */
const SMALL_PLACE = 40;

/** Keeps the planner from judging a condition, or from using an index for it. */
export const opaque = (condition: Condition) => sql<boolean>`coalesce(${condition}, false)`;

/** A search's conditions, by what the planner can make of them. */
export interface Conditions {
  /** It has statistics and indexes for these. */
  plain: Condition[];
  /** It takes any place to hold a thousandth of the table. */
  places: Condition[];
  words: Condition[];
  /** No index has these. */
  parameters: Condition[];
}

export const everyCondition = ({ plain, places, words, parameters }: Conditions) => [
  ...plain,
  ...places,
  ...words,
  ...parameters,
];

/** Whether the planner can be left to itself. */
export const arePlain = (conditions: Conditions) =>
  everyCondition(conditions).length === conditions.plain.length;

/**
 * Tries a search on the sample. `estimate` is set if there are too many matches to read. `matches`
 * is the whole condition, with the parts hidden whose indexes would lead the planner astray.
 */
export async function survey(db: Database, conditions: Conditions) {
  const { plain, places, words, parameters } = conditions;
  const counted = (parts: Condition[]) => sql<number>`count(*) filter (where ${allOf(parts)})`;
  const sampled = await db
    .selectFrom('properties')
    .select(counted(everyCondition(conditions)).as('matches'))
    .select(
      (places.length > 0
        ? sql<boolean>`${counted(places)} > greatest(${counted([...plain, ...words])}, ${SMALL_PLACE})`
        : sql<boolean>`false`
      ).as('isPlaceWide'),
    )
    .where(COUNT_SAMPLE.has)
    .executeTakeFirstOrThrow();

  const estimate = sampled.matches * COUNT_SAMPLE.step;
  if (estimate > ESTIMATED_ABOVE)
    return {
      estimate,
      matches: allOf([...plain, ...[...places, ...words, ...parameters].map(opaque)]),
    };
  const shown = sampled.isPlaceWide ? { ...conditions, places: places.map(opaque) } : conditions;
  return { estimate: undefined, matches: allOf(everyCondition(shown)) };
}
