import type { Generated } from 'kysely';

/** Public properties by category id, city key, owner id, day of posting and word, and views by day. */
export type Facet = 'category' | 'city' | 'owner' | 'day' | 'word' | 'views';

/** Triggers append to both, so a total is the sum of the rows that share a key. */
export interface SummaryTables {
  tallies: { facet: Facet; key: string; count: number; is_folded: Generated<boolean> };
  map_cells: {
    zoom: number;
    x: number;
    y: number;
    count: number;
    latitude_sum: number;
    longitude_sum: number;
    is_folded: Generated<boolean>;
  };
}
