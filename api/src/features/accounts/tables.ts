import type { VerificationField } from '@terrace/contracts/account/verification';
import type { NotificationTopic, VerificationStatus } from '@terrace/contracts/rules/accounts';
import type { Role } from '@terrace/contracts/rules/roles';
import type { Generated, Selectable } from 'kysely';

export type StoredAnswer = Pick<VerificationField, 'id' | 'name' | 'field_type'> & {
  /** For a file, its name as it was uploaded. */
  value: string;
  document?: { id: string; type: string };
};

export interface AccountTables {
  users: {
    id: Generated<number>;
    slug: string;
    name: string;
    /** Confirmed, and in lower case. */
    email: string | null;
    mobile: Generated<string>;
    is_mobile_confirmed: Generated<boolean>;
    password_hash: string | null;
    role: Generated<Role>;
    is_active: Generated<boolean>;
    verification_status: Generated<VerificationStatus>;
    picture: string | null;
    address: Generated<string>;
    city: Generated<string>;
    state: Generated<string>;
    country: Generated<string>;
    latitude: number | null;
    longitude: number | null;
    about: Generated<string>;
    facebook: Generated<string>;
    twitter: Generated<string>;
    instagram: Generated<string>;
    youtube: Generated<string>;
    wants_notifications: Generated<boolean>;
    muted_topics: Generated<NotificationTopic[]>;
    unmailed_topics: Generated<NotificationTopic[]>;
    /** Of mail and push. Null is the site's default. */
    language: string | null;
    created_at: Generated<Date>;
  };
  sessions: {
    id: Generated<number>;
    token_hash: string;
    user_id: number;
    has_second_factor: Generated<boolean>;
    /** The device's `fcm_id`. It goes with the session, so signing out stops its notifications. */
    push_token: string | null;
    user_agent: Generated<string>;
    ip_address: Generated<string>;
    last_used_at: Date | null;
    created_at: Generated<Date>;
    /** Each use moves it to `idle_minutes` ahead, but never past `ends_at`. */
    expires_at: Date;
    ends_at: Date;
    idle_minutes: number | null;
  };
  one_time_codes: {
    purpose: 'sign_in' | 'reset' | 'contact';
    address: string;
    code_hash: string;
    /** The account that asked for it, where a code is only good for that account. */
    user_id: number | null;
    tries: Generated<number>;
    sends: Generated<number>;
    first_sent_at: Generated<Date>;
    expires_at: Date;
  };
  address_claims: {
    id: Generated<number>;
    email: string;
    name: Generated<string>;
    mobile: Generated<string>;
    password_hash: string | null;
    created_at: Generated<Date>;
  };
  sign_in_tickets: { token_hash: string; address: string; expires_at: Date };
  attempt_counters: { name: string; count: number; resets_at: Date };
  authenticators: {
    user_id: number;
    /** Sealed. */
    secret: string;
    is_confirmed: Generated<boolean>;
    /** The period of the last code that was accepted, so that none works twice. */
    last_step: Generated<number>;
    recovery_hashes: Generated<string[]>;
  };
  firebase_identities: { uid: string; user_id: number };
  verification_fields: Omit<VerificationField, 'id'> & { id: Generated<number>; position: number };
  verifications: {
    user_id: number;
    answers: StoredAnswer[];
    reject_reason: Generated<string>;
    submitted_at: Generated<Date>;
    decided_by: number | null;
  };
}

export type User = Selectable<AccountTables['users']>;
