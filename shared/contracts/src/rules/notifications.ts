export const NOTIFICATIONS_PATH = '/user/notifications';
export const SAVED_SEARCHES_PATH = '/user/saved-searches';
export const UNSUBSCRIBE_PATH = '/unsubscribe';

/** No page lies in the worker's scope, so it never comes between a page and the network. */
export const PUSH_WORKER = { path: '/push-worker.js', scope: '/push-scope/' } as const;

/** What a push carries. */
export interface PushMessage {
  /** The notification's. */
  id: string;
  title: string;
  body: string;
  /** The page to open, without a language prefix. */
  path: string;
  /** The same page in the member's language. */
  url: string;
  language: string;
  /** When it was raised. A notification that is raised again keeps its id. */
  at: string;
}

export const BROADCAST_AUDIENCES = ['all', 'owners', 'verified', 'subscribers', 'staff'] as const;
export type BroadcastAudience = (typeof BROADCAST_AUDIENCES)[number];

export const ALERT_FREQUENCIES = ['instant', 'daily', 'off'] as const;
export type AlertFrequency = (typeof ALERT_FREQUENCIES)[number];

export const SEARCH_NAME_MAX_LENGTH = 100;
