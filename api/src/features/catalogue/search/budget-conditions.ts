import type { PropertyFilters } from '@terrace/contracts/catalogue/filters';
import { toMajorUnits, toMinorUnits } from '@terrace/contracts/rules/money';
import { monthlyCost, shownTotal } from '@terrace/contracts/rules/monthly-cost';
import { sql } from 'kysely';
import type { Settings } from '../../../platform/settings/settings-store.ts';
import {
  inAll,
  inAny,
  outside,
  pricedFrom,
  pricedUpTo,
  sameAs,
  withTerm,
} from '../summaries/term-sets.ts';
import type { Condition } from './listing-filters.ts';

/** In minor units. */
export const costsAtLeast = (least: number) =>
  sameAs(pricedFrom(least), sql`compared_price >= ${least}`);
/** A price on request is stored as 0, and is within nobody's budget. */
export const costsAtMost = (most: number) =>
  sameAs(pricedUpTo(most), sql`compared_price between 1 and ${most}`);

/**
 * In minor units, or 0 if nothing is within the budget. The cost never falls as the price rises, so
 * halving finds it by the very rule that a listing's page shows.
 */
function highestPrice(budget: number, filters: PropertyFilters, settings: Settings) {
  let [within, beyond] = [0, Number.MAX_SAFE_INTEGER];
  while (beyond - within > 1) {
    const middle = within + Math.floor((beyond - within) / 2);
    const price = toMajorUnits(middle, settings.currency_code);
    if (shownTotal(monthlyCost(price, settings, filters)) <= budget) within = middle;
    else beyond = middle;
  }
  return within;
}

/** A budget as a range of prices, which the search's indexes hold. */
export function budgetConditions(filters: PropertyFilters, settings: Settings): Condition[] {
  const { max_monthly: budget, property_type: type } = filters;
  if (budget === undefined) return [];
  const sale = highestPrice(budget, filters, settings);
  const rent = toMinorUnits(budget, settings.currency_code);
  if (type !== undefined) return [costsAtMost(type === 1 ? rent : sale)];
  const isRental = inAny([withTerm('type rent'), withTerm('type rented')]);
  return [
    sameAs(
      inAny([inAll([isRental, pricedUpTo(rent)]), inAll([outside(isRental), pricedUpTo(sale)])]),
      sql`${costsAtMost(Math.max(sale, rent))} and
        (case when type in ('rent', 'rented') then ${costsAtMost(rent)} else ${costsAtMost(sale)} end)`,
    ),
  ];
}
