import { slugify } from '@terrace/contracts/rules/slug';
import { sql } from 'kysely';

/** Letters that have no accent to drop, yet are typed as others. */
const PLAIN_LETTERS: Record<string, string> = {
  ß: 'ss',
  æ: 'ae',
  œ: 'oe',
  ø: 'o',
  ł: 'l',
  đ: 'd',
  ı: 'i',
  ς: 'σ',
  ة: 'ه',
  ى: 'ي',
};

/** Accents, and the vowel points of Hebrew and Arabic. Marks that spell other scripts stay. */
export const OPTIONAL_MARKS = String.raw`[\u0300-\u036f]|[\u0591-\u05c7]|[\u064b-\u065f]|\u0640|\u0670`;
const optionalMarks = new RegExp(OPTIONAL_MARKS, 'g');

export const withoutMarks = (text: string) => text.normalize('NFKD').replace(optionalMarks, '');

/** Drops what people leave out when typing: capitals, accents and special letters. */
const fold = (text: string) =>
  withoutMarks(text)
    .toLowerCase()
    .normalize('NFC')
    .replace(/\P{ASCII}/gu, (letter) => PLAIN_LETTERS[letter] ?? letter);

/** What a city is matched by, and its slug: "Málaga" and "malaga" give the same. */
export const cityKey = (city: string) => slugify(fold(city));

const UNSPACED_RUN =
  /((?:(?=[\p{L}\p{M}])[\p{scx=Han}\p{scx=Hira}\p{scx=Kana}\p{sc=Thai}\p{sc=Laoo}\p{sc=Khmr}\p{sc=Mymr}])+)/u;
const ARABIC_ARTICLE = /^[وب]?ال(?=..)/;

/** Each character with the next, so that a search can begin anywhere in text without spaces. */
const pairsOf = (run: string) =>
  Array.from(run).map((character, index, all) => character + (all[index + 1] ?? ''));

// Split here rather than by PostgreSQL, whose idea of a letter depends on the server's locale.
const wordsOf = (text: string) =>
  fold(text)
    .split(UNSPACED_RUN)
    .flatMap((part, index) =>
      index % 2 === 1 ? pairsOf(part) : (part.match(/[\p{L}\p{M}\p{N}]{1,60}/gu) ?? []),
    );

const withoutArticle = (word: string) => word.replace(ARABIC_ARTICLE, '');

type SearchedText = Record<
  'title' | 'description' | 'address' | 'city' | 'state' | 'country',
  string
>;

/** The derived columns of a property. Whatever writes its text writes these with it. */
export function searchColumns({ title, description, address, city, state, country }: SearchedText) {
  const words = wordsOf([title, description, address, city, state, country].join(' '));
  const forms = new Set([...words, ...words.map(withoutArticle)]);
  return { city_key: cityKey(city), search_words: [...forms].join(' ') };
}

export const typedWords = (typed: string) => [...new Set(wordsOf(typed).map(withoutArticle))];

/**
 * Matches properties that have a word beginning with each of these. `completions` may list all the
 * words that one of them begins, which the index finds faster than a beginning.
 */
export function matchesWords(beginnings: string[], completions = new Map<string, string[]>()) {
  if (beginnings.length === 0) return sql<boolean>`false`;
  const choices = beginnings.map(
    (beginning) => completions.get(beginning)?.map((word) => `'${word}'`) ?? [`${beginning}:*`],
  );
  const query = choices.map((words) => `(${words.join(' | ')})`).join(' & ');
  return sql<boolean>`search_words @@ ${query}::tsquery`;
}

export const matchesSearch = (typed: string) => matchesWords(typedWords(typed));
