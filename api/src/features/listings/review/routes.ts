import {
  approveProject,
  approveProperty,
  getProjectsForReview,
  getPropertiesForReview,
  rejectProject,
  rejectProperty,
} from '@terrace/contracts/listings/review';
import type { ListingKind } from '@terrace/contracts/rules/listings';
import { sql } from 'kysely';
import { type Call, implement } from '../../../core/feature.ts';
import { fetchPage } from '../../../core/paging.ts';
import { presentProjectDetails } from '../../catalogue/project-details.ts';
import { presentPropertyDetails } from '../../catalogue/property-details.ts';
import { besideRows, reviewFields } from '../own-listings.ts';
import type { Listing } from '../tables.ts';
import { readChanges } from './changes.ts';
import { decide } from './decide.ts';

type QueueCall = Call<typeof getPropertiesForReview>;

function isInQueue({ input: { request_status: status, search, owner_id: ownerId } }: QueueCall) {
  const text = sql`lower(concat_ws(' ', title, city, address, slug))`;
  const conditions = [
    sql`review_status = ${status}`,
    ownerId && sql`owner_id = ${ownerId}`,
    search && sql`(id::text = ltrim(${search}, '#') or strpos(${text}, lower(${search})) > 0)`,
  ];
  return sql<boolean>`${sql.join(conditions.filter(Boolean), sql` and `)}`;
}

const order = ({ input }: QueueCall) => (input.newest_first ? 'desc' : 'asc');

async function forReview<Presented extends { id: number }>(
  call: QueueCall,
  kind: ListingKind,
  rows: Listing[],
  presented: Presented[],
) {
  const changes = await readChanges(call, kind, rows);
  return besideRows(presented, rows, (row) => ({
    ...reviewFields(row),
    approved_values: row.approved_values,
    changes: changes.get(row.id) ?? null,
  }));
}

export const reviewRoutes = [
  implement(getPropertiesForReview, async (call) => {
    const queue = call.db.selectFrom('properties').selectAll().where(isInQueue(call));
    const { rows, total } = await fetchPage(queue.orderBy('id', order(call)), call.input);
    const presented = await presentPropertyDetails(rows, call);
    return { data: await forReview(call, 'property', rows, presented), total };
  }),
  implement(approveProperty, (call) => decide(call, 'property', 'approve')),
  implement(rejectProperty, (call) => decide(call, 'property', 'reject')),

  implement(getProjectsForReview, async (call) => {
    const queue = call.db.selectFrom('projects').selectAll().where(isInQueue(call));
    const { rows, total } = await fetchPage(queue.orderBy('id', order(call)), call.input);
    const presented = await presentProjectDetails(rows, call);
    return { data: await forReview(call, 'project', rows, presented), total };
  }),
  implement(approveProject, (call) => decide(call, 'project', 'approve')),
  implement(rejectProject, (call) => decide(call, 'project', 'reject')),
];
