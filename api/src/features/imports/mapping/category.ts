import { compact, wordsOf } from './column-names.ts';
import { propertyTypeNamed } from './offer.ts';
import type { RowValues } from './row-values.ts';

export interface Category {
  id: number;
  slug: string;
  name: string;
  /** The ids of its parameters, by code. */
  parameterIds: Map<string, number>;
}

/** Other words for the categories that a site starts with, by slug. */
const SYNONYMS: [string, RegExp][] = [
  ['townhouse', /\b(town ?(house|home)|terraced|row ?house|adosado)s?\b/],
  ['apartment', /\b(apartment|apt|flat|condo(minium)?|studio|penthouse|loft|maisonette)s?\b/],
  ['apartment', /\b(piso|apartamento|appartement|wohnung)s?\b/],
  ['villa', /\b(villa|mansion|finca)s?\b/],
  ['cabin', /\b(cabin|chalet|lodge)s?\b/],
  ['house', /\b(house|home|bungalow|cottage|detached|duplex|family|casa|maison|haus)s?\b/],
  ['commercial', /\b(commercial|office|retail|shop|warehouse|industrial)s?\b/],
  ['plot', /\b(plot|land|lot|terreno|parcela)s?\b/],
];

const DEFAULT_SLUG = 'house';

/** The first that is mentioned: a "house with a studio" is a house. */
function mentionedIn(text: string, categories: Category[]) {
  const words = wordsOf(text).join(' ');
  const mentions = SYNONYMS.map(([slug, pattern]) => ({
    category: categories.find((category) => category.slug === slug),
    position: words.search(pattern),
  }));
  return mentions
    .filter(({ category, position }) => category && position >= 0)
    .sort((a, b) => a.position - b.position)[0]?.category;
}

function named(text: string, categories: Category[]) {
  const key = compact(text);
  const exact = categories.find(({ slug, name }) => compact(slug) === key || compact(name) === key);
  return exact ?? mentionedIn(text, categories);
}

/** The category that the row names, else one that its title mentions, else a house. */
export function readCategory(row: RowValues, title: string, categories: Category[]): Category {
  const filled = (['category', 'type'] as const).filter((field) => row.text(field));
  for (const field of filled) {
    const category = named(row.text(field), categories);
    if (category) return category;
  }

  const isVague = (text: string) => propertyTypeNamed(text) || /^(residential|other)$/i.test(text);
  const unknown = filled.find((field) => !isVague(row.text(field)));
  const assumed =
    mentionedIn(title, categories) ?? categories.find(({ slug }) => slug === DEFAULT_SLUG);
  if (assumed && !unknown) return assumed;
  const choices = categories.map(({ name }) => name).join(', ');
  throw row.problem(unknown ?? 'category', `The category must be one of ${choices}.`);
}
