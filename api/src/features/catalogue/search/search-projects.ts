import { getProjects, type ProjectSearch } from '@terrace/contracts/catalogue/projects';
import { sql } from 'kysely';
import type { Database } from '../../../core/database.ts';
import { implement, type RequestContext } from '../../../core/feature.ts';
import { cityKey, OPTIONAL_MARKS, withoutMarks } from '../../listings/search-columns.ts';
import { presentProjectCards } from '../project-details.ts';
import { publicProjects } from '../visibility.ts';
import { createPager, inOrderOf, isAmong } from './cursor-page.ts';
import { allOf, listingConditions, when } from './listing-filters.ts';
import { orderFor } from './orders.ts';
import { placeConditions } from './place-conditions.ts';

// Projects are few, so their text is matched as it stands, with no index.

/** Both cases are spelled out, because the database may know only those of English letters. */
const eitherCase = (word: string) =>
  Array.from(
    word,
    (letter) => `(?:${letter}|${letter.toLowerCase()}|${letter.toUpperCase()})`,
  ).join('');

function containsWords(typed: string) {
  const words = withoutMarks(typed).match(/[\p{L}\p{M}\p{N}]+/gu);
  if (!words) return sql`false`;
  const text = sql`regexp_replace(
    normalize(concat_ws(' ', title, description, address, city, state, country), NFKD), ${OPTIONAL_MARKS}, '', 'g'
  )`;
  return sql`${text} ~ all(array[${sql.join(words.map(eitherCase))}]::text[])`;
}

async function isInCity(db: Database, wanted: string) {
  const cities = await publicProjects(db).select('city').distinct().execute();
  const spellings = cities
    .map(({ city }) => city)
    .filter((city) => cityKey(city) === cityKey(wanted));
  return sql`city = any(array[${sql.join(spellings)}]::text[])`;
}

export async function listProjects(
  context: RequestContext,
  search: ProjectSearch,
  condition = sql<boolean>`true`,
) {
  const { db } = context;
  const filters = allOf([
    condition,
    ...listingConditions('projects', search),
    ...placeConditions(search),
    ...when(search.search, containsWords),
    ...when(search.type, (stage) => sql`stage = ${stage}`),
    ...(search.city ? [await isInCity(db, search.city)] : []),
  ]);
  const pager = createPager(db, 'projects', orderFor(search.sort ?? 'newest', search), search);
  const { ids, ...page } = await pager.gather(filters);
  const rows = await publicProjects(db).selectAll().where(isAmong(ids)).execute();
  const data = await presentProjectCards(inOrderOf(ids, rows), context);
  return { ...page, total_is_estimate: false, data };
}

export const getProjectsRoute = implement(getProjects, (call) => listProjects(call, call.input));
