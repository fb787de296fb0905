import { PREPARED } from '@terrace/infra/database/prepared';
import { sql } from 'kysely';
import { type Database, isOneOf } from '../../../platform/database.ts';
import { isAmong } from '../../../platform/operations/page.ts';
import { typedWords } from '../../listings/index.ts';
import { completeWords } from '../summaries/complete-words.ts';
import { tallyBy } from '../summaries/tallies.ts';
import { isOneTypoFrom } from './one-typo.ts';
import { otherFormsOf } from './word-forms.ts';

/** In shorter words, one letter makes another word too often. */
const MISTYPABLE = /^\p{L}{5,}$/u;
const MOST_CORRECTIONS = 3;
const MOST_REFERENCES = 200;

/** One word of a search. A listing must have a word that it begins, or one of its other forms. */
export interface Term {
  beginning: string;
  others: string[][];
  /** All the public words that it begins, if they are few, and how often they occur. */
  completions?: { words: string[]; count: number };
}

/** "King's" is one word to whoever types it, and was indexed as two. */
function termsOf(search: string): Term[] {
  const terms = search.split(/\s+/).flatMap((part) => {
    const [apart, joined] = [
      typedWords(part),
      typedWords(part.replace(/(?<=\p{L})['’`´](?=\p{L})/gu, '')),
    ];
    const written = joined.length === 1 && apart.length > 1 ? [apart] : [];
    return joined.map((beginning) => ({
      beginning,
      others: [...written, ...otherFormsOf(beginning)],
    }));
  });
  return [...new Map(terms.map((term) => [term.beginning, term])).values()];
}

/** The commonest public word that is one typo away, unless one of the term's own forms is a word. */
async function wordMeant(db: Database, { beginning, others }: Term) {
  const forms = others.map((words) => words.at(-1) ?? '');
  const [first = ''] = beginning;
  const candidates = await tallyBy(db, 'word')
    .where(
      sql<boolean>`(${isOneOf('key', forms)} or key >= ${first} and key < ${`${first}\u{10ffff}`}
      and abs(length(key) - ${beginning.length}) <= 1)`,
    )
    .orderBy('count', 'desc')
    .orderBy('key')
    .execute();
  if (candidates.some(({ key }) => forms.includes(key))) return undefined;
  return candidates.find(({ key }) => isOneTypoFrom(beginning, key))?.key;
}

async function findReferences(db: Database, search: string) {
  const reference = search.replace(/^ref(?:erence|erencia)?\b[.: ]*/i, '');
  if (!/^(\S+|.*\d.*)$/.test(reference) || !/[\p{L}\p{N}]/u.test(reference)) return [];
  const { rows } = await sql<{ id: number }>`
    select id from properties
    where is_public and import_id is not null and reference_key(import_id) = reference_key(${reference})
    limit ${sql.lit(MOST_REFERENCES)} ${PREPARED}`.execute(db);
  return rows.map(({ id }) => id);
}

export type SearchText = Awaited<ReturnType<typeof readText>>;

/** What a search's text asks for, given the words and references that public properties have now. */
export async function readText(db: Database, search: string) {
  const terms = termsOf(search);
  const [completed, references] = await Promise.all([
    completeWords(
      db,
      terms.map(({ beginning }) => beginning),
    ),
    findReferences(db, search),
  ]);
  for (const term of terms) {
    const { words, count = 0 } = completed.get(term.beginning) ?? {};
    if (words) term.completions = { words, count };
  }

  const unknown = terms.filter(
    ({ beginning }) => !completed.has(beginning) && MISTYPABLE.test(beginning),
  );
  const meant = new Map<string, string>();
  for (const term of references.length > 0 ? [] : unknown.slice(0, MOST_CORRECTIONS)) {
    const word = await wordMeant(db, term);
    if (!word) continue;
    term.others.push([word]);
    meant.set(term.beginning, word);
  }
  const corrected = search.replace(
    /[\p{L}\p{M}]+/gu,
    (word) => meant.get(typedWords(word).join()) ?? word,
  );
  return { terms, references, corrected: corrected === search ? undefined : corrected };
}

/** To match a beginning, the index first collects every property that has it. Whole words let it skip. */
export function matchesTerms(terms: Term[], { usesCompletions = false } = {}) {
  if (terms.length === 0) return sql<boolean>`false`;
  const quoted = (word: string) => `'${word}'`;
  const choices = terms.map(({ beginning, others, completions }) => [
    ...(usesCompletions && completions
      ? completions.words.map(quoted)
      : [`${quoted(beginning)}:*`]),
    ...others.map((words) => `(${words.map(quoted).join(' & ')})`),
  ]);
  const query = choices.map((words) => `(${words.join(' | ')})`).join(' & ');
  return sql<boolean>`search_words @@ ${query}::tsquery`;
}

export const matchesText = ({ terms, references }: SearchText) =>
  references.length > 0
    ? sql<boolean>`(${matchesTerms(terms)} or ${isAmong(references)})`
    : matchesTerms(terms);
