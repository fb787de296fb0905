import { z } from 'zod';
import { projectDetail } from '../catalogue/projects.ts';
import { propertyDetail } from '../catalogue/property.ts';
import { id, listOf, paging, requiredText } from '../core/fields.ts';
import { defineOperation } from '../core/operation.ts';
import { REVIEW_STATUSES } from '../rules/listings.ts';

const reviewStatus = z.enum(REVIEW_STATUSES);

const forReview = {
  revision: z.int(),
  reject_reason: z.object({ reason: z.string() }).nullable(),
  /** By column, what the fields that were edited since the last approval held then. */
  approved_values: z.record(z.string(), z.unknown()).nullable(),
};

/** `from` and `revision` are what the moderator saw. If either has changed since, the call gets a 409. */
const decision = { id, from: reviewStatus.default('pending'), revision: z.int32().optional() };

function reviewOperations<Detail extends z.ZodType>(
  table: 'properties' | 'projects',
  detail: Detail,
) {
  const shared = { access: ['moderator'] as const, tags: [table, `own-${table}`] };
  const reply = { data: z.object({ id, request_status: reviewStatus }) };
  return {
    list: defineOperation({
      ...shared,
      method: 'GET',
      path: `admin/${table}`,
      summary: `The ${table} with one review status (pending unless given), oldest first`,
      input: { ...paging, request_status: reviewStatus.default('pending') },
      reply: listOf(detail),
    }),
    approve: defineOperation({
      ...shared,
      method: 'POST',
      path: `admin/${table}/:id/approve`,
      summary: 'Publish a listing and tell its owner',
      input: decision,
      reply,
    }),
    reject: defineOperation({
      ...shared,
      method: 'POST',
      path: `admin/${table}/:id/reject`,
      summary: 'Decline a listing and tell its owner why',
      input: { ...decision, reason: requiredText(1000) },
      reply,
    }),
  };
}

export const {
  list: getPropertiesForReview,
  approve: approveProperty,
  reject: rejectProperty,
} = reviewOperations('properties', propertyDetail.extend(forReview));

export const {
  list: getProjectsForReview,
  approve: approveProject,
  reject: rejectProject,
} = reviewOperations('projects', projectDetail.extend(forReview));
