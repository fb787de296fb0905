import {
  approveProperty,
  getPropertiesForReview,
  rejectProperty,
} from '@terrace/contracts/listings/review';
import { implement, type RequestContext } from '../../core/feature.ts';
import { fetchPage } from '../../core/paging.ts';
import { presentPropertyDetails } from '../catalogue/property-details.ts';
import { changeReviewStatus, type ReviewChange } from './review-transitions.ts';
import type { Listing } from './tables.ts';

function decisionMail(
  { origin, settings }: RequestContext,
  { title, slug }: Pick<Listing, 'title' | 'slug'>,
  { to, reason }: ReviewChange,
) {
  const site = settings.company_name;
  const path = encodeURIComponent(slug);
  return to === 'approved'
    ? {
        subject: `Your listing is approved on ${site}`,
        text: `"${title}" has been approved.\n\nSee it at ${origin}/properties-details/${path}`,
      }
    : {
        subject: `Your listing was not approved on ${site}`,
        text: `"${title}" was not approved.\n\nReason: ${reason}\n\nSee it at ${origin}/my-property/${path}`,
      };
}

async function decide(context: RequestContext, change: ReviewChange) {
  await context.db.transaction().execute(async (transaction) => {
    const property = await changeReviewStatus(transaction, 'properties', change);
    const { email } = await transaction
      .selectFrom('users')
      .select('email')
      .where('id', '=', property.owner_id)
      .executeTakeFirstOrThrow();
    if (!email) return;
    await context.mail.queue(
      { to: email, ...decisionMail(context, property, change) },
      transaction,
    );
  });
  return {
    message: `The property is ${change.to}.`,
    data: { id: change.id, request_status: change.to },
  };
}

export const approvePropertyRoute = implement(approveProperty, (call) =>
  decide(call, { ...call.input, to: 'approved' }),
);

export const rejectPropertyRoute = implement(rejectProperty, (call) =>
  decide(call, { ...call.input, to: 'rejected' }),
);

export const getPropertiesForReviewRoute = implement(getPropertiesForReview, async (call) => {
  const { db, input } = call;
  const queue = db
    .selectFrom('properties')
    .selectAll()
    .where('review_status', '=', input.request_status)
    .orderBy('id');
  const { rows, total } = await fetchPage(queue, input);
  return { data: await presentPropertyDetails(rows, call), total };
});
