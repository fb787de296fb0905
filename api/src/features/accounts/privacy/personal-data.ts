export interface Holding {
  /** The columns that name the person whose rows these are. */
  by: string[];
  /** Columns that a download leaves out, or `all` for a table of nothing but secrets. */
  withheld?: string[] | 'all';
  /** The rows outlive the account, without its id. All others are deleted with it. */
  isKept?: true;
}

const LISTING_INTERNALS = ['search_words', 'city_key', 'map_point', 'request_key'];

/** Every table that refers to `users`. A test compares this with the database's foreign keys. */
export const PERSONAL_DATA: Record<string, Holding> = {
  sessions: { by: ['user_id'], withheld: ['token_hash', 'push_token'] },
  one_time_codes: { by: ['user_id'], withheld: 'all' },
  authenticators: { by: ['user_id'], withheld: 'all' },
  firebase_identities: { by: ['user_id'] },
  suspensions: { by: ['user_id'], withheld: 'all' },
  verifications: { by: ['user_id'], withheld: ['decided_by'] },
  properties: { by: ['owner_id'], withheld: LISTING_INTERNALS },
  projects: { by: ['owner_id'], withheld: LISTING_INTERNALS },
  advertisements: { by: ['owner_id'] },
  uploads: { by: ['owner_id'] },
  imports: { by: ['owner_id'], withheld: ['file_key', 'address'] },
  // A feed's address carries its token.
  import_feeds: { by: ['owner_id'], withheld: ['address'] },
  favourites: { by: ['user_id'] },
  interests: { by: ['user_id'] },
  reports: { by: ['user_id'] },
  contact_choices: { by: ['user_id'] },
  feed_preferences: { by: ['user_id'] },
  conversations: { by: ['owner_id', 'enquirer_id'] },
  messages: { by: ['sender_id', 'receiver_id'] },
  subscriptions: { by: ['user_id'] },
  transactions: { by: ['user_id'], withheld: ['granted_by'], isKept: true },
};

/** These name a member of staff on somebody else's row, and are cleared when that account goes. */
export const STAFF_COLUMNS = ['transactions.granted_by', 'verifications.decided_by'];
