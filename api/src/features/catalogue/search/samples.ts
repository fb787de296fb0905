import { type Expression, sql } from 'kysely';
import type { Database } from '../../../platform/database.ts';
import { allOf, type Condition, when } from './listing-filters.ts';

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
/** So few matches are quicker to sort than to meet along an order's index. */
const FEW = 10_000;
/** In rows of the sample. Whatever else is asked, a place this small is read through its own index. */
const SMALL_PLACE = 40;
/** In rows of the sample. The rows of this many matches are read sooner than those of the sample itself. */
const NARROW = 15;

/** Keeps the planner from judging a condition, or from using an index for it. */
export const opaque = (condition: Condition) => sql<boolean>`coalesce(${condition}, false)`;

/** A search's conditions, by what the planner can make of them. */
export interface Conditions {
  /** It has statistics and indexes for these. */
  plain: Condition[];
  /** It takes any place to hold a thousandth of the table. */
  places: Condition[];
  words: Condition[];
  /** These are tested on the row. */
  parameters: Condition[];
  /** So is `availability`, which the sample's index lacks. */
  states?: Condition[];
  /** An array, which changes no result. It lets the index of words or of answers do some of the others' work. */
  terms?: Expression<unknown>;
  /** Nor does this. It leads to the places' matches through a quicker index than their own. */
  strips?: Condition;
  /** Nor this, which leads to the parameters' matches. It is slow to test without its index. */
  answers?: Condition;
}

export const everyCondition = ({ plain, places, words, parameters, states = [] }: Conditions) => [
  ...plain,
  ...places,
  ...words,
  ...states,
  ...parameters,
];

/** Whether the planner can be left to itself. */
export const arePlain = (conditions: Conditions) =>
  everyCondition(conditions).length === conditions.plain.length;

/** Whether the indexes hold all that the conditions test. */
export const needNoRows = ({ words, parameters, states = [] }: Conditions) =>
  words.length + parameters.length + states.length === 0;

const TERMS_BY_WORDS = sql`filter_terms(type, category_id, town_id::text, bedrooms)`;
const TERMS_BY_ANSWERS = sql`array_remove(${TERMS_BY_WORDS}, null)`;
const termsIn = (column: Expression<unknown>, { terms }: Conditions) =>
  when(terms, (wanted) => sql`${column} @> ${wanted}`);

const NO = sql<boolean>`false`;
const UNKNOWN = sql<number | null>`null::bigint`;
const counted = (parts: Condition[]) => sql<number>`count(*) filter (where ${allOf(parts)})`;
const countedInWholeSample = (parts: Condition[]) =>
  sql<number>`(select ${counted(parts)} from properties where ${COUNT_SAMPLE.has})`;

/** How many of the sample match, and which of the search's indexes would read the fewest rows. */
async function trySample(db: Database, conditions: Conditions) {
  const { plain, places, words, parameters, states = [], answers } = conditions;
  const terms = termsIn(TERMS_BY_WORDS, conditions);
  const hasWords = words.length > 0;
  // Only the rows that these lead to are read.
  const leading = hasWords ? words : when(answers, (condition) => condition);
  const inSample = leading.length > 0 ? countedInWholeSample : counted;
  const isPlaceWide = sql<boolean>`${inSample(places)} > greatest(${(hasWords ? counted : inSample)(plain)}, ${SMALL_PLACE})`;
  const [byWords, byOthers] = [counted(terms), inSample([...plain, ...places])];
  const hasBoth = hasWords && terms.length > 0;
  const answering = hasWords ? inSample : counted;
  // The index first collects every property with such answers, at a quarter of a row's cost each.
  const byAnswers = sql`${answering(parameters)} / 4 + ${answering([...terms, ...parameters])}`;
  const doAnswersHelp = sql<boolean>`${byAnswers} < ${
    hasWords ? sql`least(${byWords}, ${byOthers})` : inSample([...plain, ...places, ...states])
  }`;
  return db
    .selectFrom('properties')
    .select([
      counted([...plain, ...places, ...states, ...parameters]).as('count'),
      (places.length > 0 ? isPlaceWide : NO).as('isPlaceWide'),
      sql<number>`count(*)`.as('read'),
      (hasBoth ? byWords : UNKNOWN).as('byWords'),
      (hasBoth ? byOthers : UNKNOWN).as('byOthers'),
      (answers ? doAnswersHelp : NO).as('doAnswersHelp'),
    ])
    .where(allOf([COUNT_SAMPLE.has, ...leading]))
    .executeTakeFirstOrThrow();
}

/** Parameters are tried only if the other filters leave many, since they need the sample's rows. */
async function tryNarrowFirst(db: Database, conditions: Conditions) {
  if (conditions.words.length === 0 && !needNoRows(conditions)) {
    const tried = await trySample(db, {
      ...conditions,
      parameters: [],
      states: [],
      answers: undefined,
    });
    if (tried.count <= NARROW) return tried;
  }
  return trySample(db, conditions);
}

/**
 * Tries a search on the sample. `estimate` is set if there are too many matches to read. `matches`
 * is the whole condition, with the parts hidden whose indexes would lead the planner astray.
 * `candidates` is about how many have its words, or meet its other filters if those are fewer.
 */
export async function survey(db: Database, conditions: Conditions) {
  const { plain, places, strips, answers } = conditions;
  const { count, read, byWords, byOthers, isPlaceWide, doAnswersHelp } = await tryNarrowFirst(
    db,
    conditions,
  );
  const doTermsHelp = byWords !== null && byOthers !== null && byWords <= byOthers;
  const likely = count * COUNT_SAMPLE.step;
  if (likely > ESTIMATED_ABOVE) {
    const hidden = everyCondition({ ...conditions, plain: [] }).map(opaque);
    return {
      estimate: likely,
      isFew: false,
      candidates: likely,
      matches: allOf([...plain, ...hidden]),
    };
  }
  const shown = isPlaceWide || strips ? { ...conditions, places: places.map(opaque) } : conditions;
  const matches = allOf(
    answers && doAnswersHelp
      ? [
          answers,
          ...termsIn(TERMS_BY_ANSWERS, conditions),
          ...everyCondition(conditions).map(opaque),
        ]
      : [
          ...everyCondition(shown),
          ...(doTermsHelp ? termsIn(TERMS_BY_WORDS, conditions) : []),
          ...(strips && !isPlaceWide ? [strips] : []),
        ],
  );
  return {
    estimate: undefined,
    isFew: likely <= FEW,
    candidates: Math.min(read, byOthers ?? read) * COUNT_SAMPLE.step,
    matches,
  };
}
