import { sql } from 'kysely';
import type { Database } from '../../core/database.ts';
import type { Conversion } from '../settings/currency/conversion.ts';

/** Past prices, and the price ranges that members' feeds ask for. */
export async function convertPrices(transaction: Database, { minor, major }: Conversion) {
  await transaction
    .updateTable('price_history')
    .set({ price_minor: minor(sql.ref('price_minor')) })
    .execute();
  await sql`
    update feed_preferences set preferences = jsonb_set(preferences, '{price_range}', (
      select jsonb_agg(${major(sql.ref('price'))} order by place)
      from jsonb_array_elements_text(preferences -> 'price_range') with ordinality as ends (price, place)
    ))
    where jsonb_array_length(preferences -> 'price_range') > 0
  `.execute(transaction);
}
