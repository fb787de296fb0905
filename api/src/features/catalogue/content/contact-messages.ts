import {
  listContactMessages,
  markContactMessage,
  removeContactMessage,
} from '@terrace/contracts/catalogue/admin-inbox';
import { sendContactMessage } from '@terrace/contracts/catalogue/content';
import { fieldRefusal, Refusal } from '@terrace/infra/refusal';
import { sql } from 'kysely';
import { implement } from '../../../core/feature.ts';
import { fetchPage } from '../../../core/paging.ts';
import { found } from '../found.ts';

const MESSAGES_PER_DAY = 5;
const MAX_LINKS = 5;

const sendContactMessageRoute = implement(sendContactMessage, async ({ db, input }) => {
  const { website: trap, ...message } = input;
  // A robot, and a second click, get the same thanks as anybody.
  const thanks = { message: 'Thank you. We will reply by email.', data: null };
  if (trap) return thanks;
  if ((message.message.match(/https?:\/\//gi)?.length ?? 0) > MAX_LINKS) {
    throw fieldRefusal('message', 'too_many_links', 'Use at most five links.');
  }

  const recent = await db
    .selectFrom('contact_messages')
    .select(['subject', 'message'])
    .where('email', '=', message.email)
    .where('created_at', '>', sql<Date>`now() - interval '1 day'`)
    .execute();
  if (recent.some((sent) => sent.subject === message.subject && sent.message === message.message))
    return thanks;
  if (recent.length >= MESSAGES_PER_DAY) {
    throw new Refusal(
      429,
      'too_many_messages',
      'We have your earlier messages. Please wait for our reply, or write again tomorrow.',
    );
  }
  await db.insertInto('contact_messages').values(message).execute();
  return thanks;
});

export const contactMessageRoutes = [
  sendContactMessageRoute,

  implement(listContactMessages, async ({ db, input }) => {
    let messages = db.selectFrom('contact_messages').selectAll().orderBy('id', 'desc');
    if (input.is_handled !== undefined)
      messages = messages.where('is_handled', '=', input.is_handled);
    const { rows, total } = await fetchPage(messages, input);
    return {
      data: rows.map((row) => ({ ...row, created_at: row.created_at.toISOString() })),
      total,
    };
  }),

  implement(markContactMessage, async ({ db, input: { id, is_handled } }) => {
    await found(
      'The message',
      db.updateTable('contact_messages').set({ is_handled }).where('id', '=', id).returning('id'),
    );
    return { data: null };
  }),

  implement(removeContactMessage, async ({ db, input }) => {
    await found(
      'The message',
      db.deleteFrom('contact_messages').where('id', '=', input.id).returning('id'),
    );
    return { data: null };
  }),
];
