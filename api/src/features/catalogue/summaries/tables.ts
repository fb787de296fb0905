import type { Generated } from 'kysely';

/**
 * Homes on offer by category id, place id and owner id, and for `landing` by `PLACE TYPE CATEGORY`.
 * Those sold or rented by owner id and by word.
 * All public properties by day of posting and by word, and views by day.
 */
export type Facet =
  'category' | 'place' | 'landing' | 'owner' | 'closed' | 'closed word' | 'day' | 'word' | 'views';

export interface SummaryTables {
  /** Triggers append to this and to `map_cells`, so a total is the sum of the rows that share a key. */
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
  term_sets: { term: string; block: number; members: string };
  term_changes: { id: number; lost: string[] | null };
}

declare module '../../../platform/database.ts' {
  interface Tables extends SummaryTables {}
}
