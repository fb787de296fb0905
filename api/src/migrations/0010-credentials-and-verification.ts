export default /* sql */ `
-- Who has asked for an address that has no account yet. Asking for a sign-in code has no password.
create table address_claims (
  id integer generated always as identity primary key,
  email text not null,
  name text not null default '',
  mobile text not null default '',
  password_hash text,
  created_at timestamptz not null default now()
);
create index on address_claims (email);

create table sign_in_tickets (
  token_hash text primary key,
  address text not null,
  expires_at timestamptz not null
);

create table attempt_counters (
  name text primary key,
  count integer not null,
  resets_at timestamptz not null
);

create table authenticators (
  user_id integer primary key references users on delete cascade,
  secret text not null,
  is_confirmed boolean not null default false,
  last_step integer not null default 0,
  recovery_hashes jsonb not null default '[]'
);

create table firebase_identities (
  uid text primary key,
  user_id integer not null references users on delete cascade
);
create index on firebase_identities (user_id);

-- The listings that were hidden when their owner was deactivated.
create table suspensions (
  user_id integer primary key references users on delete cascade,
  property_ids integer[] not null,
  project_ids integer[] not null
);

create table verification_fields (
  id integer generated always as identity primary key,
  name text not null,
  field_type text not null,
  options jsonb not null default '[]',
  is_required boolean not null default true,
  position integer not null
);
insert into verification_fields (position, name, field_type, options, is_required) values
  (0, 'Full legal name', 'text', '[]', true),
  (1, 'How you work', 'radio', '["Independent agent", "With an agency", "Developer", "Owner"]', true),
  (2, 'Licence number', 'text', '[]', false),
  (3, 'Years of experience', 'number', '[]', false),
  (4, 'Main kind of property', 'dropdown', '["Homes", "Commercial", "Land"]', false),
  (5, 'Services', 'checkbox', '["Sales", "Lettings", "Management", "Valuation"]', false),
  (6, 'Identity document or licence', 'file', '[]', true),
  (7, 'Anything else we should know', 'textarea', '[]', false);

-- Each answer carries its question, so that editing the form changes no application.
create table verifications (
  user_id integer primary key references users on delete cascade,
  answers jsonb not null,
  reject_reason text not null default '',
  submitted_at timestamptz not null default now(),
  decided_by integer references users on delete set null
);
`;
