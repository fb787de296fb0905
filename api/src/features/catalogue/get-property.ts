import { getProperty } from '@terrace/contracts/catalogue/properties';
import { hasStaffRole } from '@terrace/contracts/rules/roles';
import { Refusal } from '@terrace/infra/refusal';
import { sql } from 'kysely';
import type { Database } from '../../core/database.ts';
import { implement, type RequestContext } from '../../core/feature.ts';
import type { User } from '../accounts/tables.ts';
import { checkEntitlement } from '../entitlements/entitlements.ts';
import type { Property } from '../listings/tables.ts';
import { isNamedListing } from './named-listing.ts';
import { presentPropertyCard, publicPropertyCards } from './property-cards.ts';
import { presentPropertyDetails } from './property-details.ts';
import { readTaxonomy } from './taxonomy.ts';

const SIMILAR_COUNT = 6;

const isOwnerOrModerator = (user: User | undefined, property: Property) =>
  user !== undefined && (user.id === property.owner_id || hasStaffRole(user.role, ['moderator']));

async function requirePremium(db: Database, user: User | undefined) {
  if (user && (await checkEntitlement(db, user.id, 'premium_properties')).limit_available) return;
  const message = 'This is a premium property. Choose a package that includes premium properties.';
  throw new Refusal(403, 'not_premium', message);
}

/** On the same terms in the same city: its own category first, then by closeness in price. */
async function findSimilar(context: RequestContext, property: Property) {
  const rows = await publicPropertyCards(context.db)
    .where('city_key', '=', property.city_key)
    .where('type', '=', ['rent', 'rented'].includes(property.type) ? 'rent' : 'sell')
    .where('id', '!=', property.id)
    .orderBy(sql`category_id <> ${property.category_id}`)
    .orderBy(sql`abs(price_minor - ${property.price_minor})`)
    .orderBy('id', 'desc')
    .limit(SIMILAR_COUNT)
    .execute();
  const taxonomy = await readTaxonomy(context);
  return rows.map((row) => presentPropertyCard(row, taxonomy, context));
}

const countView = (db: Database, { id }: Property) =>
  db
    .updateTable('properties')
    .set({ view_count: sql`view_count + 1` })
    .where('id', '=', id)
    .execute();

export const getPropertyRoute = implement(getProperty, async (call) => {
  const { db, user, input } = call;
  const nothing = { data: [], total: 0, similar_properties: [] };
  const property = await db
    .selectFrom('properties')
    .selectAll()
    .where(isNamedListing(input))
    .executeTakeFirst();
  if (!property) return nothing;

  if (!isOwnerOrModerator(user, property)) {
    if (!property.is_public) return nothing;
    if (property.is_premium) await requirePremium(db, user);
    await countView(db, property);
  }

  const [data, similar] = await Promise.all([
    presentPropertyDetails([property], call),
    findSimilar(call, property),
  ]);
  return { data, total: data.length, similar_properties: similar };
});
