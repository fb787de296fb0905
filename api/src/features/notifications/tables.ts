import type { NotificationTopic } from '@terrace/contracts/rules/accounts';
import type { BroadcastAudience } from '@terrace/contracts/rules/notifications';
import type { Generated } from 'kysely';
import type { Wording } from './wording.ts';

export interface Subscription {
  endpoint: string;
  p256dh: string;
  sealed_auth: string;
}

export interface NotificationTables {
  notifications: {
    id: Generated<number>;
    user_id: number;
    topic: NotificationTopic;
    wording: Wording;
    path: string;
    group_key: string | null;
    count: Generated<number>;
    is_read: Generated<boolean>;
    mail_at: Date | null;
    created_at: Generated<Date>;
  };
  notice_keys: { user_id: number; key: string; created_at: Generated<Date> };
  broadcasts: {
    id: Generated<number>;
    title: string;
    message: string;
    path: string;
    audience: BroadcastAudience;
    by_mail: boolean;
    request_key: string | null;
    sent_by: number | null;
    last_user_id: Generated<number>;
    recipients: Generated<number>;
    is_sent: Generated<boolean>;
    created_at: Generated<Date>;
  };
  push_subscriptions: Subscription & { session_id: number };
  vapid_keys: { public_key: string; sealed_private_key: string };
  unsubscribe_links: {
    token: string;
    user_id: number;
    topic: NotificationTopic;
    search_id: number | null;
  };
}
