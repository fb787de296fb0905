import type { PropertyFilters } from '@terrace/contracts/catalogue/filters';
import {
  type Cluster,
  getPropertyClusters,
  getPropertyExtent,
} from '@terrace/contracts/catalogue/properties';
import { type Bounds, wrapLongitude } from '@terrace/contracts/rules/geography';
import { toMajorUnits } from '@terrace/contracts/rules/money';
import { sql } from 'kysely';
import { implement, type RequestContext } from '../../../core/feature.ts';
import { publicProperties } from '../visibility.ts';
import { mergeClose } from './merge-clusters.ts';
import { float, mercator } from './place-conditions.ts';
import { matchesFilters } from './property-filters.ts';

/** A tile is 256 pixels wide, so a cell has room for one price. */
const CELLS_PER_TILE = 3;
/** More than a large screen shows. It bounds the reply whatever the zoom. */
const MAX_CELLS_ACROSS = 48;

const [LATITUDE, LONGITUDE] = [sql`map_point[1]`, sql`map_point[0]`];

const placedMatches = async (context: RequestContext, filters: PropertyFilters) =>
  publicProperties(context.db)
    .where(sql<boolean>`map_point is not null`)
    .where(await matchesFilters(filters, context));

const EDGES = [
  sql<number>`min(${LATITUDE})`.as('south'),
  sql<number>`min(${LONGITUDE})`.as('west'),
  sql<number>`max(${LATITUDE})`.as('north'),
  sql<number>`max(${LONGITUDE})`.as('east'),
  sql<number>`count(*)`.as('count'),
] as const;

/** How many cells go round the world. Only the zoom moves their edges, so panning keeps clusters. */
function cellsAround(
  zoom: number,
  [south = -90, west = -180, north = 90, east = 180]: number[] = [],
) {
  const degrees = Math.max(east - west + (west > east ? 360 : 0), north - south);
  const finestZoom = Math.floor(Math.log2((MAX_CELLS_ACROSS * 360) / degrees / CELLS_PER_TILE));
  return CELLS_PER_TILE * 2 ** Math.min(zoom, finestZoom);
}

export const getPropertyClustersRoute = implement(getPropertyClusters, async (call) => {
  const { zoom, ...filters } = call.input;
  const cells = cellsAround(zoom, filters.bounds);
  const rows = await (
    await placedMatches(call, filters)
  )
    .select(EDGES)
    .select([
      sql<number>`avg(${LATITUDE})`.as('latitude'),
      sql<number>`avg(${LONGITUDE})`.as('longitude'),
      sql<number>`min(id)`.as('id'),
      sql<number>`min(price_minor)`.as('price_minor'),
    ])
    .groupBy([
      sql`floor(${LONGITUDE} * ${float(cells / 360)})`,
      sql`floor(${mercator(LATITUDE)} * ${float(cells / (2 * Math.PI))})`,
    ])
    .execute();

  const data = rows.map(({ id, price_minor, south, west, north, east, ...cluster }): Cluster => {
    const price = toMajorUnits(price_minor, call.settings.currency_code);
    return {
      ...cluster,
      bounds: [south, west, north, east],
      property: cluster.count === 1 ? { id, price } : null,
    };
  });
  return { data: mergeClose(data, cells), total: data.reduce((sum, { count }) => sum + count, 0) };
});

export const getPropertyExtentRoute = implement(getPropertyExtent, async (call) => {
  // Measured from Greenwich as well, which is the narrower way for matches around the Pacific.
  const eastward = sql`${LONGITUDE} + case when ${LONGITUDE} < 0 then 360 else 0 end`;
  const { count, south, west, north, east, from, to } = await (
    await placedMatches(call, call.input)
  )
    .select(EDGES)
    .select([sql<number>`min(${eastward})`.as('from'), sql<number>`max(${eastward})`.as('to')])
    .executeTakeFirstOrThrow();
  const isAcrossPacific = east - west > 180 && to - from < east - west;
  const extent: Bounds = isAcrossPacific
    ? [south, from, north, wrapLongitude(to)]
    : [south, west, north, east];
  return { data: count === 0 ? null : extent };
});
