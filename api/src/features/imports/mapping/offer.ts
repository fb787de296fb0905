import type { PropertyType, RentDuration } from '@terrace/contracts/rules/listings';
import { NotOnOffer } from '../problems.ts';
import { compact } from './column-names.ts';
import type { ImportOptions } from './options.ts';
import { type Price, readPrice } from './price.ts';
import type { RowValues } from './row-values.ts';
import { takeRentPeriod } from './units.ts';

const TYPE_WORDS: [PropertyType, RegExp][] = [
  ['sold', /^(sold|vendido|vendu|verkauft)$/],
  ['rented', /^(rented|leased|letagreed|alquilado|vermietet)$/],
  ['sell', /^(re)?(sale|sell)$|forsale$|^(buy|venta|vente|kauf|verkauf)$/],
  ['rent', /^(rent(al)?|let(ting)?|lease|alquiler|location|miete)$|(for|to)(rent|let|lease)$/],
];

const NOT_ON_OFFER = /^(inactive|draft|withdrawn|expired|deleted|archived|offmarket|cancell?ed)$/;

export function propertyTypeNamed(text: string) {
  const word = compact(text);
  return TYPE_WORDS.find(([, pattern]) => pattern.test(word))?.[0];
}

function statedType(row: RowValues): PropertyType | undefined {
  if (NOT_ON_OFFER.test(compact(row.text('status')))) {
    const { message, cell } = row.problem(
      'status',
      'This property is not on offer, and an import would publish it.',
    );
    throw new NotOnOffer(message, cell);
  }
  if (row.text('offer') && !propertyTypeNamed(row.text('offer'))) {
    throw row.problem('offer', 'Write "sale", "rent", "sold" or "rented".');
  }
  const stated = (['offer', 'status', 'type', 'category'] as const).flatMap(
    (field) => propertyTypeNamed(row.text(field)) ?? [],
  );
  return stated.find((type) => type === 'sold' || type === 'rented') ?? stated[0];
}

function statedPeriod(row: RowValues) {
  const text = compact(row.text('rent_period'));
  if (!text || propertyTypeNamed(text)) return undefined;
  const { rest, meaning } = takeRentPeriod(text);
  if (rest) throw row.problem('rent_period', 'Write "daily", "monthly", "quarterly" or "yearly".');
  return meaning;
}

export interface Offer {
  type: PropertyType;
  rentDuration: RentDuration | null;
  price: Price;
}

/** Sale or rent, and at what price. A row that has both prices and does not say is for sale. */
export function readOffer(row: RowValues, options: ImportOptions): Offer {
  const stated = statedType(row);
  const statedRent = stated && (stated === 'rent' || stated === 'rented');
  const asking = readPrice(row, 'price', options);
  const rent = readPrice(row, 'rent', options);
  const price = statedRent ? (rent ?? asking) : (asking ?? (stated ? undefined : rent));
  if (!price) {
    const field = row.columns.rent && (statedRent || !row.columns.price) ? 'rent' : 'price';
    throw row.problem(field, 'A price above 0 is required.');
  }

  // Beside a rent column, the period describes that one and not the asking price.
  const columnPeriod = price.field === 'rent' || !rent ? statedPeriod(row) : undefined;
  const period = price.period ?? columnPeriod;
  const isRent = statedRent ?? (price.field === 'rent' || period !== undefined);
  if (!isRent) return { type: stated ?? 'sell', rentDuration: null, price };
  if (period === 'Weekly') {
    throw row.problem(price.field, 'The site has no weekly rents. Give the rent per month.');
  }
  return { type: stated ?? 'rent', rentDuration: period ?? 'Monthly', price };
}
