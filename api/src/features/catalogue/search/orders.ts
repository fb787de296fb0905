import type { CircleFilters } from '@terrace/contracts/catalogue/filters';
import type { SearchSort } from '@terrace/contracts/rules/catalogue';
import { type Expression, sql } from 'kysely';
import { fieldRefusal } from '../refusals.ts';
import { centreOf, distanceFrom } from './place-conditions.ts';

/** Rows are ordered by `key` and then by id, so that ties keep their places between pages. */
export interface Order {
  name: SearchSort;
  key: Expression<unknown>;
  isWhole: boolean;
  isDescending: boolean;
  isById?: boolean;
}

const whole = (column: string, isDescending: boolean) => ({
  key: sql.ref(column),
  isWhole: true,
  isDescending,
  isById: column === 'id',
});

const computed = (key: Expression<unknown>, isDescending: boolean) => ({
  key,
  isWhole: false,
  isDescending,
});

/** Each follows an index. Properties without a floor area come last, whichever the direction. */
const ORDERS = {
  newest: whole('id', true),
  oldest: whole('id', false),
  price_asc: whole('compared_price', false),
  price_desc: whole('compared_price', true),
  most_viewed: whole('view_count', true),
  most_liked: whole('favourite_count', true),
  price_per_area_asc: computed(sql`coalesce(price_per_area, 1e300)`, false),
  price_per_area_desc: computed(sql`coalesce(price_per_area, -1)`, true),
};

export function orderFor(name: SearchSort, filters: CircleFilters): Order {
  if (name !== 'nearest') return { name, ...ORDERS[name] };
  const centre = centreOf(filters);
  if (!centre) throw fieldRefusal('sort', 'needs_place');
  return { name, ...computed(distanceFrom(centre), false) };
}
