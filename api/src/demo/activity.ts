import { sql } from 'kysely';
import type { Database } from '../core/database.ts';
import { DEMO_EMAILS } from './people.ts';

/** The newest listings stay plain, so that the first results open for everybody. */
const IS_ESTABLISHED = sql`is_public and properties.created_at < now() - interval '14 days'`;

const STEPS = [
  sql`update properties set is_premium = true where id in (
    select id from properties where ${IS_ESTABLISHED} and type = 'sell' and parameter_values ? (
      select id::text from parameters where code = 'bedrooms'
    ) order by price_minor desc limit 6
  )`,

  sql`insert into advertisements (owner_id, property_id, status, starts_at, ends_at, days)
    select distinct on (category_id) owner_id, id, 'approved', now(), now() + interval '365 days', 365
    from properties
    where ${IS_ESTABLISHED} and not is_premium and type = 'sell' and category_id in (
      select id from categories where slug in ('house', 'apartment', 'townhouse', 'villa', 'cabin')
    ) order by category_id, id desc`,

  // Every ninth was first listed about five percent higher.
  sql`with raised as (
      update price_history set price_minor = round(price_minor * 1.05, -4)
      where property_id in (select id from properties where ${IS_ESTABLISHED} and id % 9 = 0)
      returning property_id
    )
    insert into price_history (property_id, price_minor, rent_duration, created_at)
    select id, price_minor, rent_duration, created_at + interval '12 days'
    from properties join raised on property_id = id`,

  // The demo's buyer starts with none, and the agents like each other's listings.
  ...(['favourites', 'interests'] as const).map(
    (table, index) => sql`insert into ${sql.table(table)} (user_id, property_id, created_at)
      select users.id, properties.id, now() - (users.id * properties.id % 13) * interval '1 day'
      from users, properties
      where ${IS_ESTABLISHED} and users.id <> owner_id
        and email not in (${sql.join(Object.values(DEMO_EMAILS))})
        and properties.id * 7 % 11 + properties.id % 5 > users.id + ${sql.lit(3 + index * 4)}`,
  ),

  // A listing's views, spread unevenly over its days.
  sql`insert into property_views (property_id, day, count)
    select id, day, greatest(1, view_count * (2 + (id + extract(doy from day)::integer * 3) % 5) / 4 / (current_date - created_at::date + 1))
    from properties, generate_series(created_at::date, current_date, interval '1 day') as day
    where view_count > 0`,
  sql`update properties set view_count = total
    from (select property_id, sum(count) as total from property_views group by property_id) as views
    where property_id = id`,

  sql`insert into contact_choices (user_id, allows_calls, allows_whatsapp)
    select id, true, true from users where verification_status = 'success'`,
];

/** What a site that has been open for some weeks would have: promotions, price cuts, likes and views. */
export async function insertActivity(transaction: Database) {
  for (const step of STEPS) await step.execute(transaction);
}
