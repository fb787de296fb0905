import { getSimilarProperties } from '@terrace/contracts/catalogue/properties';
import { notFound } from '@terrace/infra/refusal';
import { sql } from 'kysely';
import type { Database } from '../../core/database.ts';
import { implement } from '../../core/feature.ts';
import { fetchPage } from '../../core/paging.ts';
import { matchesSearch } from '../listings/search-columns.ts';
import type { Property } from '../listings/tables.ts';
import { isNamedListing } from './named-listing.ts';
import { readPropertyCards } from './property-cards.ts';
import { publicProperties } from './visibility.ts';

/** Ids on the same terms in the same city: its own category first, then by closeness in price. */
export const similarTo = (db: Database, property: Property) =>
  publicProperties(db)
    .select('id')
    .where('city_key', '=', property.city_key)
    .where('type', '=', ['rent', 'rented'].includes(property.type) ? 'rent' : 'sell')
    .where('id', '!=', property.id)
    .orderBy(sql`category_id <> ${property.category_id}`)
    .orderBy(sql`abs(price_minor - ${property.price_minor})`)
    .orderBy('id', 'desc');

export async function requirePublicProperty(db: Database, key: { id?: number; slug_id?: string }) {
  const property = await publicProperties(db)
    .selectAll()
    .where(isNamedListing(key))
    .executeTakeFirst();
  if (!property) throw notFound('The property');
  return property;
}

export const getSimilarPropertiesRoute = implement(getSimilarProperties, async (call) => {
  const { property_id: id, search } = call.input;
  const similar = similarTo(call.db, await requirePublicProperty(call.db, { id }));
  const { rows, total } = await fetchPage(
    search ? similar.where(matchesSearch(search)) : similar,
    call.input,
  );
  const ids = rows.map((row) => row.id);
  return { data: await readPropertyCards(ids, call), total };
});
