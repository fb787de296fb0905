import { money } from '@terrace/contracts/core/fields';
import { convertCurrency, previewConversion } from '@terrace/contracts/platform/settings';
import { toMajorUnits } from '@terrace/contracts/rules/money';
import { fieldRefusal, Refusal } from '@terrace/infra/refusal';
import { sql } from 'kysely';
import type { z } from 'zod';
import type { Database } from '../../../core/database.ts';
import { implement } from '../../../core/feature.ts';
import { checkGatewaysTake } from '../../payments/gateways/connections.ts';
import { presentWebSettings } from '../web-settings.ts';
import { type Conversion, planConversion } from './conversion.ts';

const PRICED_TABLES = ['properties', 'packages'] as const;
const price = sql.ref('price_minor');

export const usualSymbol = (currency: string) =>
  new Intl.NumberFormat('en', { style: 'currency', currency, currencyDisplay: 'narrowSymbol' })
    .formatToParts(0)
    .find(({ type }) => type === 'currency')?.value;

/** Visitors go on reading. Writers wait, and so does a second change of currency. */
const lockPrices = (transaction: Database) =>
  sql`lock table properties, packages in share row exclusive mode`.execute(transaction);

/** Without a conversion, a new currency would relabel every price, so there must be none. */
export async function checkCanSwitchTo(transaction: Database, currency: string) {
  await lockPrices(transaction);
  await checkGatewaysTake(transaction, currency, 'currency_code');
  for (const table of PRICED_TABLES) {
    const priced = await transaction
      .selectFrom(table)
      .select('currency')
      .where('currency', '!=', currency)
      .limit(1)
      .executeTakeFirst();
    if (priced) {
      const message = `There are ${table} priced in ${priced.currency}, so the currency cannot change.`;
      throw fieldRefusal('currency_code', 'currency_in_use', message);
    }
  }
}

function conversionFrom(from: string, input: z.output<typeof previewConversion.input>) {
  const { currency_code: to, rate, significant_digits: significantDigits = null } = input;
  if (to === from)
    throw fieldRefusal('currency_code', 'same_currency', 'The site already uses this currency.');
  return planConversion({ from, to, rate, significantDigits });
}

async function checkConversion(db: Database, { minor, to }: Conversion) {
  await checkGatewaysTake(db, to, 'currency_code');
  const { rows } = await sql<{ highest: number | null }>`
    select ${minor(sql`max(price_minor)`)}::double precision as highest from (
      select price_minor from properties
      union all select price_minor from packages
      union all select price_minor from price_history
    ) as prices
  `.execute(db);
  if (!money.safeParse(toMajorUnits(rows[0]?.highest ?? 0, to)).success)
    throw fieldRefusal('rate', 'rate_too_high', 'At this rate some prices would be too large.');
}

async function readExamples(db: Database, { minor, from, to }: Conversion) {
  const property = (order: string) =>
    sql`(select title as name, price_minor, 0 as rank from properties order by ${sql.raw(order)} limit 1)`;
  const { rows } = await sql<{ name: string; before: number; after: number }>`
    select name, price_minor as before, ${minor(price)}::bigint as after from (
      ${property('price_minor')} union ${property('id desc')} union ${property('price_minor desc')}
      union (select name, price_minor, 1 from packages where price_minor > 0 order by id desc limit 5)
    ) as examples order by rank, price_minor
  `.execute(db);
  return rows.map(({ name, before, after }) => ({
    name,
    before: toMajorUnits(before, from),
    after: toMajorUnits(after, to),
  }));
}

async function countRows(db: Database, table: (typeof PRICED_TABLES)[number]) {
  const counted = db.selectFrom(table).select(({ fn }) => fn.countAll<number>().as('count'));
  return (await counted.executeTakeFirstOrThrow()).count;
}

/** Read past the cache, under the lock: a conversion may have ended while this one waited. */
async function checkCurrencyIsStill(transaction: Database, expected: string, cached: string) {
  const stored = await transaction
    .selectFrom('settings')
    .select(sql<string>`value #>> '{}'`.as('code'))
    .where('name', '=', 'currency_code')
    .executeTakeFirst();
  if ((stored?.code ?? cached) !== expected)
    throw new Refusal(409, 'currency_changed', 'The currency has changed meanwhile. Look again.');
}

export const currencyRoutes = [
  implement(previewConversion, async ({ db, input, settings }) => {
    const conversion = conversionFrom(settings.currency_code, input);
    await checkConversion(db, conversion);
    const [properties, packages, examples] = await Promise.all([
      countRows(db, 'properties'),
      countRows(db, 'packages'),
      readExamples(db, conversion),
    ]);
    return { data: { properties, packages, examples } };
  }),

  implement(convertCurrency, async (call) => {
    const conversion = conversionFrom(call.input.from, call.input);
    const { from, to, factor, minor, significantDigits } = conversion;
    const changes = { currency_code: to, currency_symbol: usualSymbol(to) };
    await call.settingsStore.update(changes, async (transaction) => {
      await lockPrices(transaction);
      await checkCurrencyIsStill(transaction, from, call.settings.currency_code);
      await checkConversion(transaction, conversion);
      // Features go first: with its history converted, a property's new figure is no new price.
      for (const feature of call.features) await feature.convertPrices?.(transaction, conversion);
      for (const table of PRICED_TABLES) {
        await transaction
          .updateTable(table)
          .set({ price_minor: minor(price), currency: to })
          .execute();
      }
      await transaction
        .insertInto('currency_conversions')
        .values({
          from_currency: from,
          to_currency: to,
          factor,
          significant_digits: significantDigits,
        })
        .execute();
    });
    const data = await presentWebSettings({ ...call, settings: await call.settingsStore.read() });
    return { message: 'The prices are converted.', data };
  }),
];
