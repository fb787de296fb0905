import { slugify } from '@terrace/contracts/rules/slug';
import { sql } from 'kysely';

/** Drops the accents that people leave out when typing. Marks that spell other scripts stay. */
const foldAccents = (text: string) =>
  text
    .normalize('NFKD')
    .replace(/[\u0300-\u036f]/g, '')
    .normalize('NFC');

/** What a city is matched by, and its slug: "Málaga" and "malaga" give the same. */
export const cityKey = (city: string) => slugify(foldAccents(city));

// Split here rather than by PostgreSQL, whose idea of a letter depends on the server's locale.
const wordsOf = (text: string) => [
  ...new Set(
    foldAccents(text)
      .toLowerCase()
      .match(/[\p{L}\p{M}\p{N}]{1,60}/gu),
  ),
];

type SearchedText = Record<
  'title' | 'description' | 'address' | 'city' | 'state' | 'country',
  string
>;

/** The derived columns of a property. Whatever writes its text writes these with it. */
export function searchColumns({ title, description, address, city, state, country }: SearchedText) {
  const words = wordsOf([title, description, address, city, state, country].join(' '));
  return { city_key: cityKey(city), search_words: words.join(' ') };
}

/** Matches properties that have a word beginning with each of the typed ones. */
export function matchesSearch(typed: string) {
  const query = wordsOf(typed).map((word) => `${word}:*`);
  if (query.length === 0) return sql<boolean>`false`;
  return sql<boolean>`search_words @@ ${query.join(' & ')}::tsquery`;
}
