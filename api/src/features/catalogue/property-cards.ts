import type { ParameterValue, PropertyCard } from '@terrace/contracts/catalogue/property';
import type { Parameter } from '@terrace/contracts/catalogue/taxonomy';
import { toMajorUnits } from '@terrace/contracts/rules/money';
import { sql } from 'kysely';
import type { Database } from '../../core/database.ts';
import type { RequestContext } from '../../core/feature.ts';
import { isPromoted } from '../listings/advertisements/promoted.ts';
import type { Property } from '../listings/tables.ts';
import { fromSquareMetres } from './measures.ts';
import { LISTING_CARD_COLUMNS, presentListingCard } from './present-listing.ts';
import { categoryOf, readTaxonomy } from './taxonomy.ts';
import { publicProperties, type Viewer } from './visibility.ts';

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

type CardRow = Pick<Property, (typeof CARD_COLUMNS)[number]>;

export const publicPropertyCards = (db: Database) => publicProperties(db).select(CARD_COLUMNS);

function presentValue(parameter: Parameter, stored: string | number, context: RequestContext) {
  if (parameter.type_of_parameter === 'file') return context.imageUrl(String(stored));
  return parameter.unit && typeof stored === 'number'
    ? fromSquareMetres(stored, parameter.unit)
    : stored;
}

/** Read for one page of rows afterwards, so that the search's own query stays simple. */
async function readStanding({ db, user }: Viewer, ids: number[]) {
  const rows = await db
    .selectFrom('properties')
    .select([
      'id',
      isPromoted('properties').as('promoted'),
      sql<number>`favourite_count`.as('favourite_count'),
      sql<boolean>`exists (
        select from favourites where property_id = properties.id and user_id = ${user?.id ?? 0}
      )`.as('is_favourite'),
      sql<number | null>`(
        select price_minor from price_history where property_id = properties.id
        order by id desc offset 1 limit 1
      )`.as('previous_price_minor'),
      sql<number | null>`map_point[1]`.as('public_latitude'),
      sql<number | null>`map_point[0]`.as('public_longitude'),
    ])
    .where('id', 'in', ids)
    .execute();
  return new Map(rows.map((row) => [row.id, row]));
}

/** A premium property shows only key facts and a rough position, unless `unlocked` is set. */
export async function presentPropertyCards(
  rows: CardRow[],
  viewer: Viewer,
  { unlocked = false } = {},
): Promise<PropertyCard[]> {
  if (rows.length === 0) return [];
  const [taxonomy, standings] = await Promise.all([
    readTaxonomy(viewer),
    readStanding(
      viewer,
      rows.map(({ id }) => id),
    ),
  ]);

  return rows.flatMap((row) => {
    const standing = standings.get(row.id);
    if (!standing) return [];
    const isLocked = row.is_premium && !unlocked;
    const parameters = categoryOf(taxonomy, row).parameters.flatMap(
      (parameter): ParameterValue[] => {
        const stored = row.parameter_values[parameter.id];
        if (stored === undefined || (isLocked && parameter.code === null)) return [];
        return [{ ...parameter, value: presentValue(parameter, stored, viewer) }];
      },
    );
    const previous = standing.previous_price_minor;
    return {
      ...presentListingCard(row, taxonomy),
      ...(isLocked && { latitude: standing.public_latitude, longitude: standing.public_longitude }),
      title_image: viewer.imageUrl(row.title_image),
      price: toMajorUnits(row.price_minor, row.currency),
      previous_price: previous === null ? null : toMajorUnits(previous, row.currency),
      property_type: row.type,
      rentduration: row.rent_duration ?? '',
      is_premium: row.is_premium,
      promoted: standing.promoted,
      is_favourite: standing.is_favourite ? 1 : 0,
      favourite_count: standing.favourite_count,
      total_click: row.view_count,
      parameters,
    };
  });
}
