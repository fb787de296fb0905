import { getUnreadCount, markConversationRead } from '@terrace/contracts/chat/conversations';
import { sql } from 'kysely';
import type { Database } from '../../core/database.ts';
import { implement } from '../../core/feature.ts';
import { tellLive } from './live/tell-live.ts';
import { conversationBetween } from './participants.ts';

export const countUnread = (db: Database, userId: number) =>
  db
    .selectFrom('messages')
    .select(({ fn }) => fn.countAll<number>().as('unread_count'))
    .where('receiver_id', '=', userId)
    .where('read_at', 'is', null);

export const getUnreadCountRoute = implement(getUnreadCount, async ({ db, user }) => ({
  data: await countUnread(db, user.id).executeTakeFirstOrThrow(),
}));

export const markReadRoute = implement(
  markConversationRead,
  async ({ db, signals, user, input }) => {
    let update = db
      .updateTable('messages')
      .set({ read_at: sql`now()` })
      .where('conversation_id', '=', conversationBetween(db, user.id, input))
      .where('receiver_id', '=', user.id)
      .where('read_at', 'is', null);
    if (input.up_to_id) update = update.where('id', '<=', input.up_to_id);
    await update.execute();
    await tellLive({ signals }, db, input.user_id, { type: 'chat' });
    return { data: await countUnread(db, user.id).executeTakeFirstOrThrow() };
  },
);
