import type { NotificationTopic } from '@terrace/contracts/rules/accounts';
import { sql } from 'kysely';

// Conditions on `users`.

/** A topic that is turned off is not told in any way. */
export const accepts = (topic: NotificationTopic) =>
  sql<boolean>`(wants_notifications and not muted_topics ? ${topic}::text)`;

export const acceptsMail = (topic: NotificationTopic) =>
  sql<boolean>`(${accepts(topic)} and email is not null and not unmailed_topics ? ${topic}::text)`;
