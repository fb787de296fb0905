import { conversationPath } from '@terrace/contracts/rules/chat';
import type { ViewingStatus } from '@terrace/contracts/rules/viewings';
import { notFound } from '@terrace/infra/refusal';
import type { Database } from '../../../core/database.ts';
import type { RequestContext } from '../../../core/feature.ts';
import type { Services } from '../../../core/services.ts';
import { notify } from '../../notifications/notify.ts';
import { appendMessage, type Turn } from '../append-message.ts';
import { keyFor } from '../participants.ts';
import type { StoredViewing } from '../tables.ts';
import { presentViewing, viewingsOf, zoneOf } from './stored-viewings.ts';
import { describeTimes } from './times.ts';

const HEADLINES: Record<ViewingStatus, string> = {
  proposed: 'Viewing proposed',
  accepted: 'Viewing confirmed',
  declined: 'Viewing declined',
  cancelled: 'Viewing cancelled',
};

export async function notifyOfViewing(
  services: Services & { origin?: string },
  transaction: Database,
  { userId, viewingId, headline }: { userId: number; viewingId: number; headline: string },
) {
  const viewing = await viewingsOf(transaction, userId)
    .where('viewings.id', '=', viewingId)
    .executeTakeFirstOrThrow(() => notFound('The viewing'));
  const when = describeTimes(viewing.times, zoneOf(userId, viewing));
  await notify(services, transaction, {
    userId,
    topic: 'messages',
    title: `${headline}: ${viewing.title}`,
    text: viewing.name ? `${when}, with ${viewing.name}.` : `${when}.`,
    path: conversationPath(viewing),
  });
}

/** Each step is a message, whose words serve clients that know nothing of viewings. */
export async function tellOfViewing(
  context: RequestContext,
  turn: Turn,
  viewing: StoredViewing,
  clientId = '',
) {
  const { transaction, conversation, senderId } = turn;
  const headline = HEADLINES[viewing.status];
  const when = describeTimes(viewing.times, zoneOf(senderId, viewing));
  const note = viewing.status === 'proposed' ? viewing.note : '';
  const presented = presentViewing(viewing);
  await appendMessage(context, turn, {
    body: `${headline}: ${when}.\n${note}`.trim(),
    viewing: presented,
    client_id: clientId || null,
    is_announced: true,
  });
  const { user_id: userId } = keyFor(senderId, conversation);
  await notifyOfViewing(context, transaction, { userId, viewingId: viewing.id, headline });
  return presented;
}
