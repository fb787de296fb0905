import type { Config } from '@terrace/infra/config';
import type { Job, Jobs } from '@terrace/infra/jobs';
import { type MailMessage, type SendMail, smtpSender } from '@terrace/infra/smtp';
import type { Database } from '../../core/database.ts';

export const sendMailJob: Job<MailMessage> = { name: 'send-mail', retries: 12 };

export interface Mailer {
  /** For a job, and for codes: somebody is waiting, and the text must not be stored in the queue. */
  sendNow: SendMail;
  /** Sent, with retries, if and when the transaction commits. For what a member may turn off, use `notify`. */
  queue(message: MailMessage, transaction: Database): Promise<void>;
}

export const usesOutbox = (config: Config) => config.mode === 'demo' && !config.smtpUrl;

export const outboxSender =
  (db: Database): SendMail =>
  async ({ to, subject, text }) => {
    await db.insertInto('outbox').values({ recipient: to, subject, body: text }).execute();
  };

export function createMailer(config: Config, db: Database, jobs: Jobs): Mailer {
  return {
    // `live` does not start without SMTP.
    sendNow: config.smtpUrl ? smtpSender(config.smtpUrl, config.mailFrom) : outboxSender(db),
    queue: (message, transaction) => jobs.enqueue(sendMailJob, message, transaction),
  };
}
