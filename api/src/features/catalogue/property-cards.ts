import type { ParameterValue, PropertyCard } from '@terrace/contracts/catalogue/property';
import type { Parameter } from '@terrace/contracts/catalogue/taxonomy';
import { toMajorUnits } from '@terrace/contracts/rules/money';
import type { Database } from '../../core/database.ts';
import type { RequestContext } from '../../core/feature.ts';
import type { Property } from '../listings/tables.ts';
import { fromSquareMetres } from './measures.ts';
import { LISTING_CARD_COLUMNS, presentListingCard } from './present-listing.ts';
import { categoryOf, type Taxonomy } from './taxonomy.ts';

const CARD_COLUMNS = [
  ...LISTING_CARD_COLUMNS,
  'type',
  'rent_duration',
  'price_minor',
  'currency',
  'is_premium',
  'view_count',
  'parameter_values',
] as const;

/** Where every list that strangers can see starts. */
export const publicProperties = (db: Database) =>
  db.selectFrom('properties').where('is_public', '=', true);

export const publicPropertyCards = (db: Database) => publicProperties(db).select(CARD_COLUMNS);

function presentValue(parameter: Parameter, stored: string | number, context: RequestContext) {
  if (parameter.type_of_parameter === 'file') return context.imageUrl(String(stored));
  return parameter.unit && typeof stored === 'number'
    ? fromSquareMetres(stored, parameter.unit)
    : stored;
}

export function presentPropertyCard(
  row: Pick<Property, (typeof CARD_COLUMNS)[number]>,
  taxonomy: Taxonomy,
  context: RequestContext,
): PropertyCard {
  const parameters = categoryOf(taxonomy, row).parameters.flatMap((parameter): ParameterValue[] => {
    const stored = row.parameter_values[parameter.id];
    if (stored === undefined) return [];
    return [{ ...parameter, value: presentValue(parameter, stored, context) }];
  });
  return {
    ...presentListingCard(row, taxonomy),
    title_image: context.imageUrl(row.title_image),
    price: toMajorUnits(row.price_minor, row.currency),
    property_type: row.type,
    rentduration: row.rent_duration ?? '',
    is_premium: row.is_premium,
    promoted: false,
    is_favourite: 0,
    favourite_count: 0,
    total_click: row.view_count,
    parameters,
  };
}
