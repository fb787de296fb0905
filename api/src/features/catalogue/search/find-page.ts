import type { PropertySearch } from '@terrace/contracts/catalogue/properties';
import { sql } from 'kysely';
import type { Database } from '../../../platform/database.ts';
import { isOnOffer, publicProperties } from '../../listings/index.ts';
import { countWord } from '../summaries/count-word.ts';
import { haveSets, matchesInSets } from '../summaries/term-sets.ts';
import { createPager, type Pager } from './cursor-page.ts';
import { allOf, type Condition } from './listing-filters.ts';
import type { Order } from './orders.ts';
import { centreOf, isNear } from './place-conditions.ts';
import type { SearchConditions } from './property-filters.ts';
import { arePlain, COUNT_SAMPLE, everyCondition, needNoRows, opaque, survey } from './samples.ts';

/** A walk that has not filled its page by then is in a part of the order where matches are scarce. */
const LONGEST_WALK = 20_000;
/** A page hardly ever ends beyond twice the rows of the sample that it should take, and two more. */
const SPARE = 2;
/** In rows. So few are read sooner than the sets are put together. */
const FEW_ROWS = 1500;

/** An index takes only the higher of its two limits, below which lie nearly all rentals. */
const isBareBudget = ({ max_monthly, property_type, city, place }: PropertySearch) =>
  max_monthly !== undefined && property_type === undefined && !city && !place?.length;

function findBySets(pager: Pager, order: Order, conditions: SearchConditions) {
  const all = everyCondition(conditions);
  if (!haveSets(all)) return undefined;
  // The indexes of prices hold the usual filters too, and pass what those leave out far sooner.
  const isByPrice = order.name.startsWith('price_');
  return pager.pick(matchesInSets(all), isByPrice ? allOf(conditions.plain) : undefined);
}

/** One word and no filter: the tallies have the total, so a common word's matches need not be read. */
async function findByOneWord(
  db: Database,
  pager: Pager,
  order: Order,
  conditions: SearchConditions,
) {
  const [first, ...others] = everyCondition({ ...conditions, words: [] });
  if (!conditions.wordForms || first !== isOnOffer || others.length > 0) return undefined;
  const counted = await countWord(db, conditions.wordForms);
  if (!counted) return undefined;
  const { total, homes } = counted;
  const likelyWalk = (pager.depth * homes) / total;
  const matches = allOf(everyCondition(conditions));
  if (likelyWalk > total && total <= FEW_ROWS) return pager.gather(matches);
  if (likelyWalk > LONGEST_WALK) return undefined;
  // In other orders a walk often takes longer than is likely: a town's homes are all dear, or all cheap.
  const isLong = likelyWalk > FEW_ROWS / (order.isById ? 1 : 4);
  const bySets = isLong && (await findBySets(pager, order, conditions));
  if (bySets || likelyWalk > total) return bySets;
  const page = await pager.walk(matches, Math.min(2 * total, LONGEST_WALK));
  return page && { ...page, total };
}

async function seekAndCount(db: Database, pager: Pager, matches: Condition) {
  const counting = publicProperties(db)
    .select(sql<number>`count(*)`.as('total'))
    .where(allOf([matches]));
  const [page, count] = await Promise.all([
    pager.seek(matches),
    counting.executeTakeFirstOrThrow(),
  ]);
  return { ...page, ...count };
}

/** A few matches are read once through a filter's index. Many are met soon enough along the order's. */
export async function findPage(
  db: Database,
  search: PropertySearch,
  order: Order,
  conditions: SearchConditions,
) {
  const pager = createPager(db, 'properties', order, search);
  const byWord = await findByOneWord(db, pager, order, conditions);
  if (byWord) return byWord;

  const { estimate, isFew, candidates, matches } = await survey(db, conditions);
  const sampled = allOf([COUNT_SAMPLE.has, opaque(matches)]);
  const centre = order.name === 'nearest' ? centreOf(search) : undefined;

  if (estimate === undefined) {
    const bySets =
      (conditions.words.length > 0 ? candidates > FEW_ROWS : isBareBudget(search)) &&
      (await findBySets(pager, order, conditions));
    if (bySets) return bySets;
    if (isFew || !needNoRows(conditions)) return pager.gather(matches);
    // Most plain filters have an index in the order of ids, and counting alone is quicker.
    if (arePlain(conditions) && order.isById) return seekAndCount(db, pager, matches);
    const rank = Math.ceil((SPARE * pager.depth) / COUNT_SAMPLE.step) + SPARE;
    const page = await pager.skim(
      matches,
      sampled,
      rank,
      centre && ((reach) => isNear(centre, reach)),
    );
    return page ?? pager.gather(matches);
  }

  const bounded: Condition[] = [matches];
  if (centre) {
    // No index has this order, but the page cannot lie further out than the sample's own page.
    const reach = await pager.highestKey(sampled);
    if (reach !== undefined) bounded.push(isNear(centre, reach));
  }
  return { ...(await pager.seek(allOf(bounded))), total: estimate, total_is_estimate: true };
}
