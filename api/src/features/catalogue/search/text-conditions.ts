import type { PropertyFilters } from '@terrace/contracts/catalogue/filters';
import { sql } from 'kysely';
import { categoryIdAt } from '../../taxonomy/index.ts';
import { inAll, inAny, sameAs, withBeginning, withTerm, withWord } from '../summaries/term-sets.ts';
import { matchesTerms, matchesText, type SearchText, type Term } from '../text/read-text.ts';
import { when } from './listing-filters.ts';
import { typeWanted } from './offer-conditions.ts';
import { opaque } from './samples.ts';

/** In properties. Reading this many rows takes about as long as looking up a short beginning. */
const RARE_WORD = 10_000;
/** The last term that `filter_terms` has for bedrooms. */
const MOST_BEDROOMS = 5;

/** A shorter one begins too many words to put their sets together. */
const SHORTEST_BEGINNING = 4;

function setOfTerms(terms: Term[]) {
  const isKnown = ({ beginning, completions }: Term) =>
    completions || beginning.length >= SHORTEST_BEGINNING;
  if (terms.length === 0 || !terms.every(isKnown)) return undefined;
  const sets = terms.map(({ beginning, others }) =>
    inAny([withBeginning(beginning), ...others.map((words) => inAll(words.map(withWord)))]),
  );
  return inAll(sets);
}

/** The set of those with at least so many, if there is one. */
export const setOfBedrooms = (least: number) =>
  Number.isInteger(least) && least >= 1 && least <= MOST_BEDROOMS
    ? withTerm(`bedrooms ${least}`)
    : undefined;

/** Conditions on the words of the properties that are public at this moment. */
export function wordConditions(text: SearchText) {
  const { terms, references } = text;
  if (references.length > 0) return [matchesText(text)];
  const whole = (some: Term[]) =>
    sameAs(setOfTerms(some), matchesTerms(some, { usesCompletions: true }));
  const [completed, open] = [
    terms.filter((term) => term.completions),
    terms.filter((term) => !term.completions),
  ];
  const isRare = ({ completions }: Term) => (completions?.count ?? 0) <= RARE_WORD;
  if (open.length === 0 || !completed.some(isRare)) return [whole(terms)];
  // "La Paz": the few rows with "paz" are read, and not the index of all that begins with "la".
  return [whole(completed), sameAs(setOfTerms(open), opaque(matchesTerms(open)))];
}

/** Says again what some filters say, in the form that the indexes of words and of answers have. */
export function filterTerms(filters: PropertyFilters, townId: number | undefined) {
  const bedrooms = Math.min(filters.bedrooms ?? filters.min_bedrooms ?? 0, MOST_BEDROOMS);
  const term = (text: string) => sql`${text}::text`;
  const terms = [
    ...when(typeWanted(filters), (type) => term(`type ${type}`)),
    ...when(filters.category_id, (id) => term(`category ${id}`)),
    ...when(filters.category_slug_id, (slug) => sql`('category ' || ${categoryIdAt(slug)})`),
    ...when(townId, (id) => term(`city ${id}`)),
    ...when(bedrooms > 0, () => term(`bedrooms ${bedrooms}`)),
  ];
  return terms.length > 0 ? sql`array[${sql.join(terms)}]` : undefined;
}

/** The forms of a text that is one word, if they are all known. */
export function formsOfOneWord({ terms: [term, ...more], references }: SearchText) {
  if (!term?.completions || more.length > 0 || references.length > 0) return undefined;
  return [...term.completions.words.map((word) => [word]), ...term.others];
}
