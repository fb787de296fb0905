import { type Feature, handleJob } from '../../core/feature.ts';
import { listOutboxRoute } from './list-outbox.ts';
import { sendMailJob } from './mailer.ts';
import { readTwilioConfig } from './twilio.ts';

export const mail: Feature = {
  name: 'mail',
  routes: [listOutboxRoute],
  checkConfig: readTwilioConfig,
  workers: [handleJob(sendMailJob, (message, services) => services.mail.sendNow(message))],
};
