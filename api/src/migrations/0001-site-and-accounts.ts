export default /* sql */ `
create table settings (
  name text primary key,
  value jsonb not null
);

create table languages (
  id integer generated always as identity primary key,
  code text not null unique,
  name text not null,
  rtl boolean not null default false,
  labels jsonb not null default '{}'
);
insert into languages (code, name, rtl)
values ('en', 'English', false), ('es', 'Español', false), ('ar', 'العربية', true);

create table outbox (
  id integer generated always as identity primary key,
  recipient text not null,
  subject text not null,
  body text not null,
  created_at timestamptz not null default now()
);

create table users (
  id integer generated always as identity primary key,
  slug text not null unique,
  name text not null,
  email text unique check (email = lower(email)),
  mobile text not null default '',
  is_mobile_confirmed boolean not null default false,
  password_hash text,
  role text not null default 'member' check (role in ('member', 'admin', 'moderator', 'finance')),
  is_active boolean not null default true,
  verification_status text not null default 'initial'
    check (verification_status in ('initial', 'pending', 'success', 'failed')),
  picture text,
  address text not null default '',
  city text not null default '',
  state text not null default '',
  country text not null default '',
  latitude double precision,
  longitude double precision,
  about text not null default '',
  facebook text not null default '',
  twitter text not null default '',
  instagram text not null default '',
  youtube text not null default '',
  wants_notifications boolean not null default true,
  muted_topics jsonb not null default '[]',
  created_at timestamptz not null default now()
);
create unique index on users (mobile) where is_mobile_confirmed;

create table sessions (
  id integer generated always as identity primary key,
  token_hash text not null unique,
  user_id integer not null references users on delete cascade,
  has_second_factor boolean not null default false,
  push_token text,
  user_agent text not null default '',
  ip_address text not null default '',
  last_used_at timestamptz,
  created_at timestamptz not null default now(),
  expires_at timestamptz not null
);
create index on sessions (user_id);
create index on sessions (push_token) where push_token is not null;

create table one_time_codes (
  purpose text not null,
  address text not null,
  code_hash text not null,
  user_id integer references users on delete cascade,
  tries integer not null default 0,
  sends integer not null default 1,
  first_sent_at timestamptz not null default now(),
  expires_at timestamptz not null,
  primary key (purpose, address)
);
`;
