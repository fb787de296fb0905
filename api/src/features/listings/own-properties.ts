import { getOwnProperties } from '@terrace/contracts/listings/own-properties';
import { PROPERTY_TYPES } from '@terrace/contracts/rules/listings';
import { implement } from '../../core/feature.ts';
import { fetchPage } from '../../core/paging.ts';
import { presentPropertyDetails } from '../catalogue/property-details.ts';

export const getOwnPropertiesRoute = implement(getOwnProperties, async (call) => {
  const { slug_id, request_status, property_type } = call.input;
  let query = call.db.selectFrom('properties').selectAll().where('owner_id', '=', call.user.id);
  if (slug_id) query = query.where('slug', '=', slug_id);
  if (request_status) query = query.where('review_status', '=', request_status);
  if (property_type !== undefined) query = query.where('type', '=', PROPERTY_TYPES[property_type]);

  const { rows, total } = await fetchPage(query.orderBy('id', 'desc'), call.input);
  return { data: await presentPropertyDetails(rows, call), total };
});
