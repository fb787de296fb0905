import { z } from 'zod';
import { propertyDetail } from '../catalogue/property.ts';
import { id, listOf, paging, requiredText } from '../core/fields.ts';
import { defineOperation } from '../core/operation.ts';
import { REVIEW_STATUSES } from '../rules/listings.ts';

const reviewStatus = z.enum(REVIEW_STATUSES);

/** `from` is the status that the moderator saw. If it has changed since, the call gets a 409. */
const decision = { id, from: reviewStatus.default('pending') };
const outcome = { data: z.object({ id, request_status: reviewStatus }) };

export const getPropertiesForReview = defineOperation({
  method: 'GET',
  path: 'admin/properties',
  summary: 'Properties by review status (pending unless given), oldest first',
  access: ['moderator'],
  tags: ['properties'],
  input: { ...paging, request_status: reviewStatus.default('pending') },
  reply: listOf(propertyDetail),
});

export const approveProperty = defineOperation({
  method: 'POST',
  path: 'admin/properties/:id/approve',
  summary: 'Publish a property and tell its owner',
  access: ['moderator'],
  tags: ['properties', 'own-properties'],
  input: decision,
  reply: outcome,
});

export const rejectProperty = defineOperation({
  method: 'POST',
  path: 'admin/properties/:id/reject',
  summary: 'Decline a property and tell its owner why',
  access: ['moderator'],
  tags: ['properties', 'own-properties'],
  input: { ...decision, reason: requiredText(1000) },
  reply: outcome,
});
