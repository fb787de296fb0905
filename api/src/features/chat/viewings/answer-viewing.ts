import { answerViewing } from '@terrace/contracts/chat/viewings';
import { statusAfter } from '@terrace/contracts/rules/viewings';
import { jsonb } from '@terrace/infra/database/json';
import { fieldRefusal, notFound, Refusal } from '@terrace/infra/refusal';
import type { UpdateObject } from 'kysely';
import type { Tables } from '../../../core/database.ts';
import { implement, type RequestContext } from '../../../core/feature.ts';
import type { Turn } from '../append-message.ts';
import { lockConversation } from '../participants.ts';
import type { StoredViewing } from '../tables.ts';
import { findOpenViewing, viewingsOf } from './stored-viewings.ts';
import { tellOfViewing } from './tell-of-viewing.ts';
import { checkTimes, checkTimeZone, nextReminder } from './times.ts';

const overtaken = () =>
  new Refusal(409, 'viewing_changed', 'That answer no longer fits this viewing. Look at it again.');

async function settle(
  context: RequestContext,
  turn: Turn,
  { id, calendar_sequence }: StoredViewing,
  changes: UpdateObject<Tables, 'viewings'>,
) {
  const viewing = await turn.transaction
    .updateTable('viewings')
    .set({ remind_at: null, calendar_sequence: calendar_sequence + 1, ...changes })
    .where('id', '=', id)
    .returningAll()
    .executeTakeFirstOrThrow();
  return tellOfViewing(context, turn, viewing);
}

/** With whichever answer ends it for this party. */
export async function cancelOpenViewing(context: RequestContext, turn: Turn) {
  const open = await findOpenViewing(turn);
  if (!open) return;
  const status =
    statusAfter(open, 'cancel', turn.senderId) ?? statusAfter(open, 'decline', turn.senderId);
  await settle(context, turn, open, { status });
}

function agreeOn(time: string | undefined, { times }: StoredViewing) {
  if (!time) throw fieldRefusal('time', 'required', 'This is required.');
  const start = new Date(time);
  if (!times.includes(start.toISOString())) throw overtaken();
  return {
    times: jsonb(checkTimes('time', [time])),
    last_time: start,
    agreed_time: start,
    remind_at: nextReminder(start),
  };
}

export const answerViewingRoute = implement(answerViewing, async (call) => {
  const { db, user, input } = call;
  const zone = checkTimeZone(input.time_zone);
  const data = await db.transaction().execute(async (transaction) => {
    const key = await viewingsOf(transaction, user.id)
      .where('viewings.id', '=', input.id)
      .executeTakeFirst();
    const conversation = key && (await lockConversation(transaction, user.id, key));
    if (!conversation) throw notFound('The viewing');

    const turn = { transaction, conversation, senderId: user.id };
    const open = await findOpenViewing(turn);
    const status = open?.id === input.id && statusAfter(open, input.answer, user.id);
    if (!status) throw overtaken();
    return settle(call, turn, open, {
      status,
      ...(open.proposer_id === user.id ? { proposer_zone: zone } : { invitee_zone: zone }),
      ...(status === 'accepted' && agreeOn(input.time, open)),
    });
  });
  return { data };
});
