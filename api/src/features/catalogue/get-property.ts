import {
  compareTwoProperties,
  getComparison,
  getProperty,
} from '@terrace/contracts/catalogue/properties';
import { notFound, Refusal } from '@terrace/infra/refusal';
import { implement } from '../../core/feature.ts';
import { isNamedListing } from './named-listing.ts';
import { presentPropertyCards, readPropertyCards } from './property-cards.ts';
import { presentPropertyDetails } from './property-details.ts';
import { inOrderOf, isAmong } from './search/cursor-page.ts';
import { findProperties } from './search/search-properties.ts';
import { similarTo } from './similar.ts';
import { recordView } from './views.ts';
import {
  hasAccess,
  isOwnerOrModerator,
  isUnlocked,
  publicProperties,
  type Viewer,
} from './visibility.ts';

const SIMILAR_COUNT = 4;

/** Undefined if the viewer cannot know of it, and refused if it is locked for them. */
async function openProperty(viewer: Viewer, key: { id?: number; slug_id?: string }) {
  const property = await viewer.db
    .selectFrom('properties')
    .selectAll()
    .where(isNamedListing(key))
    .executeTakeFirst();
  if (!property || isOwnerOrModerator(viewer.user, property)) return property;
  if (!property.is_public) return undefined;
  if (!property.is_premium || (await hasAccess(viewer, 'premium_properties'))) return property;
  const message = 'This is a premium property. Choose a package that includes premium properties.';
  throw new Refusal(403, 'not_premium', message);
}

export const getPropertyRoute = implement(getProperty, async (call) => {
  const { db, input } = call;
  if (input.get_simiilar || (input.id === undefined && !input.slug_id)) {
    const isOpen = await isUnlocked(call);
    const { ids, total } = await findProperties(call, input, isOpen);
    const rows = await publicProperties(db).selectAll().where(isAmong(ids)).where(isOpen).execute();
    const data = await presentPropertyDetails(inOrderOf(ids, rows), call);
    return { data, total, similar_properties: [] };
  }

  const property = await openProperty(call, input);
  if (!property) return { data: [], total: 0, similar_properties: [] };
  if (!input.uncounted) await recordView(call, property.id);
  const [data, similar] = await Promise.all([
    presentPropertyDetails([property], call),
    similarTo(db, property).limit(SIMILAR_COUNT).execute(),
  ]);
  return {
    data,
    total: data.length,
    similar_properties: await readPropertyCards(
      similar.map(({ id }) => id),
      call,
    ),
  };
});

export const compareTwoPropertiesRoute = implement(compareTwoProperties, async (call) => {
  async function detailsOf(id: number) {
    const property = await openProperty(call, { id });
    const [details] = await presentPropertyDetails(property ? [property] : [], call);
    if (!details) throw notFound('The property');
    return details;
  }
  return {
    data: {
      source_property: await detailsOf(call.input.source_property_id),
      target_property: await detailsOf(call.input.target_property_id),
    },
  };
});

export const getComparisonRoute = implement(getComparison, async (call) => {
  const ids = [...new Set(call.input.ids)];
  const rows = await publicProperties(call.db)
    .selectAll()
    .select((await isUnlocked(call)).as('is_open'))
    .where('id', 'in', ids)
    .execute();
  const [open, locked] = await Promise.all([
    presentPropertyDetails(
      rows.filter(({ is_open }) => is_open),
      call,
    ),
    presentPropertyCards(
      rows.filter(({ is_open }) => !is_open),
      call,
    ),
  ]);
  const compared = [
    ...open.map((details) => ({ ...details, is_locked: false })),
    ...locked.map((card) => ({ ...card, assign_facilities: [], is_locked: true })),
  ];
  return { data: compared.sort((a, b) => ids.indexOf(a.id) - ids.indexOf(b.id)) };
});
