import { conversationPath } from '@terrace/contracts/rules/chat';
import type { ViewingStatus } from '@terrace/contracts/rules/viewings';
import { notFound } from '@terrace/infra/refusal';
import type { Database } from '../../../core/database.ts';
import type { RequestContext } from '../../../core/feature.ts';
import type { Services } from '../../../core/services.ts';
import { notify } from '../../notifications/notify.ts';
import { nameOrStandIn } from '../announce.ts';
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
  {
    userId,
    viewingId,
    step,
  }: { userId: number; viewingId: number; step: ViewingStatus | 'reminder' },
) {
  const viewing = await viewingsOf(transaction, userId)
    .where('viewings.id', '=', viewingId)
    .executeTakeFirstOrThrow(() => notFound('The viewing'));
  const { title, times, last_time } = viewing;
  const time = { time: times[0] ?? last_time.toISOString(), timeZone: zoneOf(userId, viewing) };
  const when = times.length > 1 ? { label: 'chat.orLater', values: { time } } : time;
  await notify(services, transaction, {
    userId,
    topic: 'messages',
    label: `viewing.${step}`,
    values: { title, when, name: nameOrStandIn(viewing.name) },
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
  });
  const { user_id: userId } = keyFor(senderId, conversation);
  await notifyOfViewing(context, transaction, {
    userId,
    viewingId: viewing.id,
    step: viewing.status,
  });
  return presented;
}
