import { UNSUBSCRIBE_PATH } from '@terrace/contracts/rules/notifications';
import type { Config } from '@terrace/infra/config';
import { sql } from 'kysely';
import { handleJob } from '../../core/feature.ts';
import type { Services } from '../../core/services.ts';
import { acceptsMail } from './choices.ts';
import { inTwoLanes } from './lanes.ts';
import { oneClickPath, unsubscribeToken } from './unsubscribe.ts';
import { type Phrase, writerFor } from './wording.ts';

export interface MailExtras {
  /** Paragraphs that only the mail has, each with its link. */
  items?: (Phrase & { path?: string })[];
  /** The mail's unsubscribe link stops this saved search, and not the whole topic. */
  searchId?: number;
}

interface NoticeMail extends MailExtras {
  /** The notification's. */
  id: number;
  origin?: string;
}

/** For work that no request began. Only the demo can be without a public address. */
export const siteOrigin = ({ publicUrl, port }: Config) => publicUrl ?? `http://localhost:${port}`;

async function mailNotice(mail: NoticeMail, services: Services) {
  const { db, config } = services;
  const { id, items = [], searchId, origin = siteOrigin(config) } = mail;
  const notice = await db
    .selectFrom('notifications')
    .selectAll()
    .where('id', '=', id)
    .executeTakeFirst();
  if (!notice) return;
  // Asked again, since a retry may come hours after the member has unsubscribed.
  const member = await db
    .selectFrom('users')
    .select(['email', 'language'])
    .where('id', '=', notice.user_id)
    .where(acceptsMail(notice.topic))
    .executeTakeFirst();
  const token = member && (await unsubscribeToken(db, notice.user_id, notice.topic, searchId));
  if (!member?.email || !token) return;

  const write = await writerFor(services, member.language);
  const { subject, text } = write.notice(notice.wording);
  // An address has a line to itself, where no mail program takes other words for part of it.
  const linked = ({ path, ...phrase }: Phrase & { path?: string }) =>
    write.phrase(phrase) + (path ? `\n${origin}${write.link(path)}` : '');
  const paragraphs = [
    text,
    ...items.map(linked),
    linked({ label: 'mail.open', path: notice.path }),
    linked({
      label: searchId ? 'mail.stopSearch' : 'mail.stop',
      path: `${UNSUBSCRIBE_PATH}?token=${token}`,
    }),
  ];
  await services.mail.sendNow({
    to: member.email,
    subject,
    text: paragraphs.join('\n\n'),
    unsubscribeUrl: origin + oneClickPath(token),
  });
}

const lanes = inTwoLanes({ name: 'mail-notice', retries: 12 }, mailNotice);

export const queueMail = lanes.enqueue;

export function mailUnreadNotices(services: Services) {
  return services.db.transaction().execute(async (transaction) => {
    const due = await transaction
      .updateTable('notifications')
      .set({ mail_at: null })
      .where('mail_at', '<=', sql<Date>`now()`)
      .returning(['id', 'topic'])
      .execute();
    for (const { id, topic } of due) await queueMail(services, transaction, topic, { id });
  });
}

export const mailWorkers = [
  ...lanes.workers,
  handleJob({ name: 'mail-unread-notices', schedule: '* * * * *' }, (_data, services) =>
    mailUnreadNotices(services),
  ),
];
