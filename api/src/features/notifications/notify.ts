import type { NotificationTopic } from '@terrace/contracts/rules/accounts';
import type { Database } from '../../core/database.ts';
import type { Services } from '../../core/services.ts';

export interface Notice {
  userId: number;
  topic: NotificationTopic;
  title: string;
  text: string;
  /** The page that shows it. */
  path: string;
}

/** Tells a member something, in the ways that they have chosen, if the transaction commits. */
export async function notify(
  { mail, origin }: Services & { origin?: string },
  transaction: Database,
  { userId, topic, title, text, path }: Notice,
) {
  const { email } = await transaction
    .selectFrom('users')
    .select('email')
    .where('id', '=', userId)
    .executeTakeFirstOrThrow();
  if (!email) return;
  const link = origin ? `\n\nSee it at ${origin}${path}` : '';
  await mail.queue({ to: email, topic, subject: title, text: text + link }, transaction);
}
