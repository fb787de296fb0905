import {
  deleteProperty,
  getOwnProperties,
  markProperty,
  postProperty,
  renewProperty,
  setPropertyActive,
  updateProperty,
} from '@terrace/contracts/listings/own-properties';
import { NEXT_PROPERTY_TYPE, PROPERTY_TYPES } from '@terrace/contracts/rules/listings';
import { Refusal } from '@terrace/infra/refusal';
import { sql } from 'kysely';
import { implement } from '../../../core/feature.ts';
import { fetchPage } from '../../../core/paging.ts';
import { presentPropertyDetails } from '../../catalogue/property-details.ts';
import type { MemberContext } from '../gates.ts';
import { findOwnListing } from '../listing-kinds.ts';
import { deleteListing, renewListing, setListingActive } from '../manage-listing.ts';
import { isOwnMatch, withOwnFields } from '../own-listings.ts';
import { createListing, editListing, savedMessage } from '../save-listing.ts';
import type { Property } from '../tables.ts';
import { prepareProperty } from './prepare-property.ts';

const property = (id: number) => ({ kind: 'property' as const, id });

const present = async (rows: Property[], context: MemberContext) =>
  withOwnFields(context.db, 'property', rows, await presentPropertyDetails(rows, context));

const markPropertyRoute = implement(markProperty, async ({ db, user, input }) => {
  const wanted = PROPERTY_TYPES[input.status];
  await db.transaction().execute(async (transaction) => {
    const { id, type } = await findOwnListing(transaction, user.id, property(input.property_id));
    if (type !== wanted && NEXT_PROPERTY_TYPE[type] !== wanted) {
      const message = `A property that is "${type}" can be marked "${NEXT_PROPERTY_TYPE[type]}", not "${wanted}".`;
      throw new Refusal(409, 'status_not_allowed', message);
    }
    await transaction
      .updateTable('properties')
      .set({ type: wanted, updated_at: sql`now()` })
      .where('id', '=', id)
      .execute();
  });
  return { message: 'The status is changed.', data: null };
});

export const propertyRoutes = [
  implement(postProperty, async (call) => {
    const posted = await createListing(call, 'property', prepareProperty(call));
    return { message: savedMessage('property', posted), data: await present([posted], call) };
  }),

  implement(updateProperty, async (call) => {
    const ref = property(call.input.id);
    if (call.input.action_type === 1) return { ...(await deleteListing(call, ref)), data: [] };
    const saved = await editListing(call, ref, prepareProperty(call));
    return { message: savedMessage('property', saved), data: await present([saved], call) };
  }),

  implement(getOwnProperties, async (call) => {
    const { db, user, input } = call;
    let query = db.selectFrom('properties').selectAll().where(isOwnMatch(user.id, input));
    if (input.property_type !== undefined) {
      query = query.where('type', '=', PROPERTY_TYPES[input.property_type]);
    }
    const { rows, total } = await fetchPage(query.orderBy('id', 'desc'), input);
    return { data: await present(rows, call), total };
  }),

  markPropertyRoute,
  implement(setPropertyActive, (call) =>
    setListingActive(call, property(call.input.property_id), call.input.status),
  ),
  implement(renewProperty, (call) => renewListing(call, property(call.input.id))),
  implement(deleteProperty, (call) => deleteListing(call, property(call.input.id))),
];
