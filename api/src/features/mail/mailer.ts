import type { NotificationTopic } from '@terrace/contracts/rules/accounts';
import type { Config } from '@terrace/infra/config';
import type { Job, Jobs } from '@terrace/infra/jobs';
import { type MailMessage, type SendMail, smtpSender } from '@terrace/infra/smtp';
import type { Database } from '../../core/database.ts';

export const sendMailJob: Job<MailMessage> = { name: 'send-mail', retries: 12 };

export interface Mailer {
  /** For codes: somebody is waiting, and the text must not be stored in the job queue. */
  sendNow: SendMail;
  /**
   * For everything else: sent, with retries, if and when the transaction commits. With a `topic`,
   * it is dropped if the recipient has turned that off.
   */
  queue(message: MailMessage & { topic?: NotificationTopic }, transaction: Database): Promise<void>;
}

export const usesOutbox = (config: Config) => config.mode === 'demo' && !config.smtpUrl;

export const outboxSender =
  (db: Database): SendMail =>
  async ({ to, subject, text }) => {
    await db.insertInto('outbox').values({ recipient: to, subject, body: text }).execute();
  };

async function hasMuted(db: Database, email: string, topic: NotificationTopic) {
  const user = await db
    .selectFrom('users')
    .select(['wants_notifications', 'muted_topics'])
    .where('email', '=', email)
    .executeTakeFirst();
  return user !== undefined && (!user.wants_notifications || user.muted_topics.includes(topic));
}

export function createMailer(config: Config, db: Database, jobs: Jobs): Mailer {
  return {
    // `live` does not start without SMTP.
    sendNow: config.smtpUrl ? smtpSender(config.smtpUrl, config.mailFrom) : outboxSender(db),
    async queue({ topic, ...message }, transaction) {
      if (topic && (await hasMuted(transaction, message.to, topic))) return;
      await jobs.enqueue(sendMailJob, message, transaction);
    },
  };
}
