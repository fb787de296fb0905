import type { VerificationStatus } from '@terrace/contracts/rules/accounts';
import type { Role } from '@terrace/contracts/rules/roles';
import type { Generated, Selectable } from 'kysely';

export interface AccountTables {
  users: {
    id: Generated<number>;
    slug: string;
    name: string;
    /** Confirmed, and in lower case. */
    email: string | null;
    mobile: Generated<string>;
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
    created_at: Generated<Date>;
  };
  sessions: {
    id: Generated<number>;
    token_hash: string;
    user_id: number;
    created_at: Generated<Date>;
    expires_at: Date;
  };
  one_time_codes: {
    purpose: 'register';
    address: string;
    code_hash: string;
    /** What the code confirms: the account to create, or null when there is one already. */
    payload: { name: string; mobile: string; password_hash: string } | null;
    tries: Generated<number>;
    sends: Generated<number>;
    first_sent_at: Generated<Date>;
    expires_at: Date;
  };
}

export type User = Selectable<AccountTables['users']>;
