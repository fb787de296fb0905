import type { NotificationTopic } from '@terrace/contracts/rules/accounts';
import { jsonb } from '@terrace/infra/database/json';
import { sql } from 'kysely';
import type { Database } from '../../core/database.ts';
import type { Services } from '../../core/services.ts';
import { announceChange } from './announce-change.ts';
import { accepts, acceptsMail } from './choices.ts';
import { type MailExtras, queueMail } from './mail-notice.ts';
import { queuePush } from './push/send-push.ts';
import type { Wording } from './wording.ts';

/** Long enough that somebody who is on the site reads it there first. */
const UNREAD_MAIL_DELAY = sql<Date>`now() + interval '5 minutes'`;

export type Notice = Wording &
  MailExtras & {
    userId: number;
    topic: NotificationTopic;
    /** The page that shows it, without a language prefix. */
    path: string;
    /** A member is told only the first notice with this key. */
    once?: string;
    /** Notices with this key are one entry: the newest. It is mailed once until it has been read. */
    group?: string;
    /** `now` unless given. */
    mail?: 'now' | 'if_unread' | 'never';
  };

async function isFirstTime(transaction: Database, userId: number, key: string) {
  const added = await transaction
    .insertInto('notice_keys')
    .values({ user_id: userId, key })
    .onConflict((conflict) => conflict.doNothing())
    .returning('key')
    .executeTakeFirst();
  return added !== undefined;
}

function addToList(transaction: Database, notice: Notice, isMailedLater: boolean) {
  const wording: Wording =
    'label' in notice
      ? { label: notice.label, values: notice.values }
      : { title: notice.title, text: notice.text };
  const content = { topic: notice.topic, wording: jsonb(wording), path: notice.path };
  return transaction
    .insertInto('notifications')
    .values({
      ...content,
      user_id: notice.userId,
      group_key: notice.group,
      mail_at: isMailedLater ? UNREAD_MAIL_DELAY : null,
    })
    .onConflict((conflict) =>
      conflict.columns(['user_id', 'group_key']).doUpdateSet({
        ...content,
        count: sql`case when notifications.is_read then 1 else notifications.count + 1 end`,
        mail_at: sql`case when notifications.is_read then excluded.mail_at else notifications.mail_at end`,
        is_read: false,
        created_at: sql`excluded.created_at`,
      }),
    )
    .returning(['id', 'count'])
    .executeTakeFirstOrThrow();
}

/** Tells a member something, in the ways that they have chosen, if the transaction commits. */
export async function notify(
  services: Services & { origin?: string },
  transaction: Database,
  notice: Notice,
) {
  const { userId, topic, once, mail = 'now' } = notice;
  const member = await transaction
    .selectFrom('users')
    .select(acceptsMail(topic).as('acceptsMail'))
    .where('id', '=', userId)
    .where(accepts(topic))
    .executeTakeFirst();
  if (!member || (once && !(await isFirstTime(transaction, userId, once)))) return;

  const { id, count } = await addToList(
    transaction,
    notice,
    member.acceptsMail && mail === 'if_unread',
  );
  await announceChange(services, transaction, userId);
  await queuePush(services, transaction, { id, userId, topic });
  if (member.acceptsMail && mail === 'now' && count === 1) {
    const { items, searchId } = notice;
    await queueMail(services, transaction, topic, { id, origin: services.origin, items, searchId });
  }
}

/** The member has seen the page that notices lead to, such as a conversation. */
export async function markNoticesRead(
  services: Services,
  transaction: Database,
  userId: number,
  path: string,
) {
  const { numUpdatedRows } = await transaction
    .updateTable('notifications')
    .set({ is_read: true, mail_at: null })
    .where('user_id', '=', userId)
    .where('path', '=', path)
    .where('is_read', '=', false)
    .executeTakeFirst();
  if (numUpdatedRows > 0) await announceChange(services, transaction, userId);
}

/** Takes back a group's entry, and its mail and push if they have not left yet. */
export async function withdrawGroup(
  services: Services,
  transaction: Database,
  { userId, group }: { userId: number; group: string },
) {
  const { numDeletedRows } = await transaction
    .deleteFrom('notifications')
    .where('user_id', '=', userId)
    .where('group_key', '=', group)
    .executeTakeFirst();
  if (numDeletedRows > 0) await announceChange(services, transaction, userId);
}
