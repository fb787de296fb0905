import {
  approveProperty,
  getPropertiesForReview,
  rejectProperty,
} from '@terrace/contracts/listings/review';
import { implement } from '../../../core/feature.ts';
import { fetchPage } from '../../../core/paging.ts';
import { presentPropertyDetails } from '../../catalogue/property-details.ts';
import { decide } from './decide.ts';

export const reviewRoutes = [
  implement(getPropertiesForReview, async (call) => {
    const { db, input } = call;
    const queue = db
      .selectFrom('properties')
      .selectAll()
      .where('review_status', '=', input.request_status)
      .orderBy('id');
    const { rows, total } = await fetchPage(queue, input);
    return { data: await presentPropertyDetails(rows, call), total };
  }),
  implement(approveProperty, (call) => decide(call, 'property', 'approve')),
  implement(rejectProperty, (call) => decide(call, 'property', 'reject')),
];
