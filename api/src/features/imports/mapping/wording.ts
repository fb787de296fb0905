import { type AreaUnit, SQUARE_METRES_PER } from '@terrace/contracts/rules/units';
import type { Category } from './category.ts';
import type { Facts } from './facts.ts';

interface Subject {
  category: Category;
  facts: Facts;
  city: string;
  state: string;
}

const AREA_LABELS: Record<AreaUnit, string> = { m2: 'm²', ft2: 'sq ft' };
const wholeNumber = new Intl.NumberFormat('en', { maximumFractionDigits: 0 });
const list = new Intl.ListFormat('en-GB');

const capitalise = (text: string) => text.charAt(0).toUpperCase() + text.slice(1);

const nounFor = ({ slug, name }: Category) =>
  slug === 'commercial' ? 'commercial property' : name.toLowerCase();

const counted = (count: number | undefined, noun: string) =>
  count ? `${count} ${noun}${count === 1 ? '' : 's'}` : undefined;

export function composeTitle({ category, facts: { bedrooms }, city }: Subject): string {
  const isStudio = bedrooms === 0 && category.slug === 'apartment';
  const size = isStudio ? 'studio ' : bedrooms ? `${bedrooms}-bedroom ` : '';
  return capitalise(`${size}${nounFor(category)} in ${city}`);
}

/** Says only what the row does. The price is left out, since it changes. */
export function composeDescription({ category, facts, city, state }: Subject, unit: AreaUnit) {
  const area = (squareMetres: number) =>
    `${wholeNumber.format(squareMetres / SQUARE_METRES_PER[unit])} ${AREA_LABELS[unit]}`;
  const place = state && state !== city ? `${city}, ${state}` : city;
  const built = facts.year_built ? `, built in ${facts.year_built}` : '';
  const features = [
    counted(facts.bedrooms, 'bedroom'),
    counted(facts.bathrooms, 'bathroom'),
    counted(facts.parking, 'parking space'),
    facts.floor_area && `${area(facts.floor_area)} of floor space`,
  ].filter((feature) => typeof feature === 'string');

  return [
    `${capitalise(nounFor(category))} in ${place}${built}.`,
    features.length > 0 && `It has ${list.format(features)}.`,
    facts.plot_area && `The plot measures ${area(facts.plot_area)}.`,
  ]
    .filter(Boolean)
    .join(' ');
}
