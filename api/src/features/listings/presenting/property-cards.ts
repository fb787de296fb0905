import type { ParameterValue, PropertyCard } from '@terrace/contracts/catalogue/property';
import type { Parameter } from '@terrace/contracts/catalogue/taxonomy';
import { toMajorUnits } from '@terrace/contracts/rules/money';
import { isRentalCode } from '@terrace/contracts/rules/rental-terms';
import { PREPARED } from '@terrace/infra/database/prepared';
import { sql } from 'kysely';
import type { Database } from '../../../platform/database.ts';
import type { RequestContext } from '../../../platform/feature.ts';
import { inOrderOf, isAmong } from '../../../platform/operations/page.ts';
import { fromSquareMetres } from '../../../platform/settings/measures.ts';
import { categoryOf, parametersFor, readTaxonomy, type Taxonomy } from '../../taxonomy/index.ts';
import { isPromoted } from '../advertisements/promoted.ts';
import type { Property } from '../tables.ts';
import { allViews } from '../views.ts';
import { LISTING_CARD_COLUMNS, presentListingCard } from './present-listing.ts';
import { publicProperties, type Viewer } from './visibility.ts';

const CARD_COLUMNS = [
  ...LISTING_CARD_COLUMNS,
  'type',
  'availability',
  'rent_duration',
  'price_minor',
  'currency',
  'is_share',
  'share_percent',
  'is_premium',
  'parameter_values',
] as const;

/** Their addresses are part of every page of cards, so there are few. */
const PREVIEW_IMAGES = 4;

type CardRow = Pick<Property, (typeof CARD_COLUMNS)[number]>;

export const publicPropertyCards = (db: Database) => publicProperties(db).select(CARD_COLUMNS);

function presentValue(parameter: Parameter, stored: string | number, context: RequestContext) {
  if (parameter.type_of_parameter === 'file') return context.imageUrl(String(stored));
  return parameter.unit && typeof stored === 'number'
    ? fromSquareMetres(stored, parameter.unit)
    : stored;
}

/** Read for one page of rows afterwards, so that the search's own query stays simple. */
const standingColumns = ({ user }: Viewer) =>
  [
    isPromoted('properties').as('promoted'),
    sql<number>`favourite_count`.as('favourite_count'),
    allViews.as('views'),
    (user
      ? sql<boolean>`exists (
        select from favourites where property_id = properties.id and user_id = ${user.id}
      )`
      : sql<boolean>`false`
    ).as('is_favourite'),
    sql<number | null>`(
      select price_minor from price_history where property_id = properties.id
      order by id desc offset 1 limit 1
    )`.as('previous_price_minor'),
    sql<string[]>`array(
      select file from listing_media
      where property_id = properties.id and kind = 'gallery' and file is distinct from title_image
      order by position, id limit ${sql.lit(PREVIEW_IMAGES)}
    )`.as('preview_images'),
    sql<number | null>`map_point[1]`.as('public_latitude'),
    sql<number | null>`map_point[0]`.as('public_longitude'),
  ] as const;

const readStandings = (viewer: Viewer, ids: number[]) =>
  viewer.db
    .selectFrom('properties')
    .select('id')
    .select(standingColumns(viewer))
    .where(isAmong(ids))
    .execute();

type Standing = Awaited<ReturnType<typeof readStandings>>[number];

/** A locked property shows only key facts and a rough position. */
function presentCard(
  row: CardRow & Standing,
  isLocked: boolean,
  taxonomy: Taxonomy,
  viewer: Viewer,
): PropertyCard {
  const asked = parametersFor(categoryOf(taxonomy, row), row.type);
  const parameters = asked.flatMap((parameter): ParameterValue[] => {
    const stored = row.parameter_values[parameter.id];
    const isKeyFact = parameter.code !== null && !isRentalCode(parameter.code);
    if (stored === undefined || (isLocked && !isKeyFact)) return [];
    return [{ value: presentValue(parameter, stored, viewer), ...parameter }];
  });
  const previous = row.previous_price_minor;
  const listing = presentListingCard(row, taxonomy, viewer);
  // Several times faster than adding to a spread, and a page has dozens of cards.
  return Object.assign(listing, {
    latitude: isLocked ? row.public_latitude : row.latitude,
    longitude: isLocked ? row.public_longitude : row.longitude,
    title_image: viewer.imageUrl(row.title_image),
    preview_images: isLocked ? [] : row.preview_images.map(viewer.imageUrl),
    price: toMajorUnits(row.price_minor, row.currency),
    previous_price: previous === null ? null : toMajorUnits(previous, row.currency),
    is_share: row.is_share,
    share_percent: row.share_percent,
    property_type: row.type,
    availability: row.availability,
    rentduration: row.rent_duration ?? ('' as const),
    is_premium: row.is_premium,
    promoted: row.promoted,
    is_favourite: row.is_favourite ? (1 as const) : (0 as const),
    favourite_count: row.favourite_count,
    total_click: row.views,
    parameters,
  });
}

/** Premium properties are shown locked, unless `unlocked` is set. */
export async function presentPropertyCards(
  rows: CardRow[],
  viewer: Viewer,
  { unlocked = false } = {},
) {
  if (rows.length === 0) return [];
  const ids = rows.map(({ id }) => id);
  const [taxonomy, standings] = await Promise.all([
    readTaxonomy(viewer),
    readStandings(viewer, ids),
  ]);
  return rows.flatMap((row) => {
    const standing = standings.find(({ id }) => id === row.id);
    const isLocked = row.is_premium && !unlocked;
    return standing ? [presentCard({ ...row, ...standing }, isLocked, taxonomy, viewer)] : [];
  });
}

/** The cards of those that are still public, in the order of the ids. */
export async function readPropertyCards(ids: number[], viewer: Viewer) {
  if (ids.length === 0) return [];
  const [taxonomy, rows] = await Promise.all([
    readTaxonomy(viewer),
    publicPropertyCards(viewer.db)
      .select(standingColumns(viewer))
      .where(isAmong(ids))
      .modifyEnd(PREPARED)
      .execute(),
  ]);
  return inOrderOf(ids, rows).map((row) => presentCard(row, row.is_premium, taxonomy, viewer));
}
