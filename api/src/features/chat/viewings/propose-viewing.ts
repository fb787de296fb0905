import { proposeViewing } from '@terrace/contracts/chat/viewings';
import { jsonb } from '@terrace/infra/database/json';
import { implement } from '../../../core/feature.ts';
import { checkMayWrite, clientIdTaken, findAttempt } from '../append-message.ts';
import { openConversation } from '../open-conversation.ts';
import { findOpenViewing, zoneOf } from './stored-viewings.ts';
import { tellOfViewing } from './tell-of-viewing.ts';
import { checkTimes, checkTimeZone } from './times.ts';

export const proposeViewingRoute = implement(proposeViewing, async (call) => {
  const { db, user, input } = call;
  const times = checkTimes('times', input.times);
  const proposal = {
    status: 'proposed' as const,
    proposer_id: user.id,
    proposer_zone: checkTimeZone(input.time_zone),
    invitee_id: input.user_id,
    times: jsonb(times),
    last_time: new Date(Math.max(...times.map(Date.parse))),
    minutes: input.minutes,
    note: input.note,
    remind_at: null,
  };

  const data = await db.transaction().execute(async (transaction) => {
    const conversation = await openConversation(transaction, user.id, input);
    const turn = { transaction, conversation, senderId: user.id };
    const retried = await findAttempt(turn, input.client_id);
    if (retried?.viewing?.times.join() === times.join()) return retried.viewing;
    if (retried) throw clientIdTaken();
    await checkMayWrite(transaction, user.id, input.user_id);

    // A change keeps the row, so that calendars replace the event instead of adding one.
    const open = await findOpenViewing(turn);
    const write = open
      ? transaction
          .updateTable('viewings')
          .set({
            ...proposal,
            invitee_zone: zoneOf(input.user_id, open),
            calendar_sequence: open.calendar_sequence + 1,
          })
          .where('id', '=', open.id)
          .returningAll()
      : transaction
          .insertInto('viewings')
          .values({ ...proposal, conversation_id: conversation.id })
          .returningAll();
    return tellOfViewing(call, turn, await write.executeTakeFirstOrThrow(), input.client_id);
  });
  return { message: 'Proposed.', data };
});
