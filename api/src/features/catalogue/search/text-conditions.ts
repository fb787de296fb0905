import type { PropertyFilters } from '@terrace/contracts/catalogue/filters';
import { PROPERTY_TYPES } from '@terrace/contracts/rules/listings';
import { sql } from 'kysely';
import type { Database } from '../../../core/database.ts';
import { cityKey, matchesWords, typedWords } from '../../listings/search-columns.ts';
import { completeWords } from '../summaries/complete-words.ts';
import { when } from './listing-filters.ts';
import { opaque } from './samples.ts';

/** In properties. Reading this many rows takes about as long as looking up a short beginning. */
const RARE_WORD = 10_000;
/** The last term that `filter_terms` has for bedrooms. */
const MOST_BEDROOMS = 5;

/** Conditions on the words of the properties that are public at this moment. */
export async function wordConditions(db: Database, search: string) {
  const typed = typedWords(search);
  const completed = await completeWords(db, typed);
  const completions = new Map(completed.map(({ beginning, words }) => [beginning, words]));
  const open = typed.filter((word) => !completions.has(word));
  if (open.length === 0 || !completed.some(({ count }) => count <= RARE_WORD))
    return [matchesWords(typed, completions)];
  // "La Paz": the few rows with "paz" are read, and not the index of all that begins with "la".
  return [matchesWords([...completions.keys()], completions), opaque(matchesWords(open))];
}

/** Says again what some filters say, in the form that the index of words has. */
export function filterTerms(filters: PropertyFilters) {
  const bedrooms = Math.min(filters.min_bedrooms ?? 0, MOST_BEDROOMS);
  const term = (text: string) => sql`${text}::text`;
  const terms = [
    ...when(filters.property_type, (code) => term(`type ${PROPERTY_TYPES[code]}`)),
    ...when(filters.category_id, (id) => term(`category ${id}`)),
    ...when(
      filters.category_slug_id,
      (slug) => sql`(select 'category ' || id from categories where slug = ${slug})`,
    ),
    ...when(filters.city, (city) => term(`city ${cityKey(city)}`)),
    ...when(bedrooms > 0, () => term(`bedrooms ${bedrooms}`)),
  ];
  return when(
    terms.length > 0,
    () => sql`filter_terms(type, category_id, city_key, bedrooms) @> array[${sql.join(terms)}]`,
  );
}
