import {
  approveProject,
  approveProperty,
  getProjectsForReview,
  getPropertiesForReview,
  rejectProject,
  rejectProperty,
} from '@terrace/contracts/listings/review';
import { implement } from '../../../core/feature.ts';
import { fetchPage } from '../../../core/paging.ts';
import { presentProjectDetails } from '../../catalogue/project-details.ts';
import { presentPropertyDetails } from '../../catalogue/property-details.ts';
import { besideRows, reviewFields } from '../own-listings.ts';
import type { Listing } from '../tables.ts';
import { decide } from './decide.ts';

const forReview = (row: Listing) => ({
  ...reviewFields(row),
  approved_values: row.approved_values,
});

export const reviewRoutes = [
  implement(getPropertiesForReview, async (call) => {
    const queue = call.db
      .selectFrom('properties')
      .selectAll()
      .where('review_status', '=', call.input.request_status);
    const { rows, total } = await fetchPage(queue.orderBy('id'), call.input);
    return { data: besideRows(await presentPropertyDetails(rows, call), rows, forReview), total };
  }),
  implement(approveProperty, (call) => decide(call, 'property', 'approve')),
  implement(rejectProperty, (call) => decide(call, 'property', 'reject')),

  implement(getProjectsForReview, async (call) => {
    const queue = call.db
      .selectFrom('projects')
      .selectAll()
      .where('review_status', '=', call.input.request_status);
    const { rows, total } = await fetchPage(queue.orderBy('id'), call.input);
    return { data: besideRows(await presentProjectDetails(rows, call), rows, forReview), total };
  }),
  implement(approveProject, (call) => decide(call, 'project', 'approve')),
  implement(rejectProject, (call) => decide(call, 'project', 'reject')),
];
