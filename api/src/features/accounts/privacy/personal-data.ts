import { chatData } from '../../chat/personal-data.ts';
import { notificationData } from '../../notifications/personal-data.ts';
import { paymentData } from '../../payments/personal-data.ts';
import { savedSearchData } from '../../saved-searches/personal-data.ts';
import { staffData } from '../../staff/personal-data.ts';
import type { Holding, PersonalData } from './holding.ts';

const LISTING_INTERNALS = ['search_words', 'city_key', 'map_point', 'request_key'];

const MARKETPLACE_TABLES: Record<string, Holding> = {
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
};

const ALL: PersonalData[] = [
  { tables: MARKETPLACE_TABLES, staffColumns: ['verifications.decided_by'] },
  chatData,
  notificationData,
  paymentData,
  savedSearchData,
  staffData,
];

/** Every table that refers to `users`. A test compares this with the database's foreign keys. */
export const PERSONAL_DATA = Object.fromEntries(
  ALL.flatMap(({ tables }) => Object.entries(tables)),
);

export const STAFF_COLUMNS = ALL.flatMap(({ staffColumns = [] }) => staffColumns);
