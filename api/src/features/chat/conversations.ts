import { getConversations } from '@terrace/contracts/chat/conversations';
import { sql } from 'kysely';
import type { Database } from '../../core/database.ts';
import { implement } from '../../core/feature.ts';
import { fetchPage } from '../../core/paging.ts';
import { pageWindow } from './messages.ts';
import { conversationsOf } from './participants.ts';
import { countUnread } from './unread.ts';

const inbox = (db: Database, userId: number) =>
  conversationsOf(db, userId)
    .innerJoin('properties', 'properties.id', 'conversations.property_id')
    .innerJoin('users as other', (join) =>
      join.on('other.id', '=', (row) =>
        row
          .case()
          .when('conversations.owner_id', '=', userId)
          .then(row.ref('conversations.enquirer_id'))
          .else(row.ref('conversations.owner_id'))
          .end(),
      ),
    )
    .innerJoinLateral(
      (row) =>
        row
          .selectFrom('messages')
          .selectAll('messages')
          .whereRef('conversation_id', '=', 'conversations.id')
          .orderBy('messages.id', 'desc')
          .limit(1)
          .as('last'),
      (join) => join.onTrue(),
    )
    .select([
      'other.id as user_id',
      'other.name',
      'other.picture',
      'conversations.property_id',
      'conversations.owner_id',
      'properties.title',
      'properties.title_image',
      'properties.slug as property_slug_id',
      'last.body as last_message',
      'last.sender_id as last_sender_id',
      'last.created_at',
      countUnread(db, userId)
        .where('conversation_id', '=', sql.ref<number>('conversations.id'))
        .as('unread_count'),
    ])
    .orderBy('last.id', 'desc');

export const getConversationsRoute = implement(getConversations, async (call) => {
  const { db, user, input, imageUrl } = call;
  let query = inbox(db, user.id);
  if (input.user_id) query = query.where('other.id', '=', input.user_id);
  if (input.property_id) query = query.where('conversations.property_id', '=', input.property_id);

  const { rows, total } = await fetchPage(query, pageWindow(input));
  const data = rows.map((row) => ({
    ...row,
    profile: imageUrl(row.picture),
    title_image: imageUrl(row.title_image),
    is_own_property: row.owner_id === user.id,
    date: row.created_at.toISOString(),
    unread_count: row.unread_count ?? 0,
    is_blocked_by_me: false,
    is_blocked_by_user: false,
  }));
  return { data, total };
});
