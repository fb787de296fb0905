import type { Kysely } from 'kysely';
import type { AccountTables } from '../features/accounts/tables.ts';
import type { SummaryTables } from '../features/catalogue/summaries/tables.ts';
import type { CatalogueTables } from '../features/catalogue/tables.ts';
import type { ChatTables } from '../features/chat/tables.ts';
import type { EntitlementTables } from '../features/entitlements/tables.ts';
import type { ImportTables } from '../features/imports/tables.ts';
import type { ListingTables } from '../features/listings/tables.ts';
import type { MailTables } from '../features/mail/tables.ts';
import type { NotificationTables } from '../features/notifications/tables.ts';
import type { PaymentTables } from '../features/payments/tables.ts';
import type { SavedSearchTables } from '../features/saved-searches/tables.ts';
import type { SettingTables } from '../features/settings/tables.ts';
import type { StaffTables } from '../features/staff/tables.ts';

export type Tables = AccountTables &
  CatalogueTables &
  ChatTables &
  EntitlementTables &
  ImportTables &
  ListingTables &
  MailTables &
  NotificationTables &
  PaymentTables &
  SavedSearchTables &
  SettingTables &
  StaffTables &
  SummaryTables;

/**
 * The database, or a transaction on it. Inside a transaction use only the transaction, and keep
 * slow work such as images and mail outside: the embedded database has a single connection.
 */
export type Database = Kysely<Tables>;
