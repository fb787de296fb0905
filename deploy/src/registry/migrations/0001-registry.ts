export default /* sql */ `
-- A pruned version keeps its row, so that its name can never be given to other bytes.
create table remote_versions (
  name text not null,
  version text not null,
  manifest jsonb not null,
  digest text not null,
  storage_key text,
  published_by text not null,
  published_at timestamptz not null default now(),
  primary key (name, version)
);

create table environments (
  name text primary key,
  hosts jsonb not null default '[]',
  open_mixes boolean not null default false,
  secret text not null default replace(gen_random_uuid()::text || gen_random_uuid()::text, '-', ''),
  -- Null while the registry's own deployment serves this environment.
  platform jsonb,
  state jsonb not null default '{"stable": {}, "previous": {}, "canaries": {}}'
);
insert into environments (name, hosts, open_mixes) values
  ('production', '["*"]', false),
  ('staging', '["staging.localhost"]', true);

create table release_history (
  id integer generated always as identity primary key,
  env text not null references environments on delete cascade,
  at timestamptz not null default date_trunc('milliseconds', clock_timestamp()),
  actor text not null,
  action text not null,
  summary text not null,
  -- What the compatibility gate objected to, when the change was forced past it.
  overridden jsonb not null default '[]',
  stable jsonb not null,
  canaries jsonb not null
);
create index on release_history (env, id);

create table publisher_tokens (
  id integer generated always as identity primary key,
  name text not null,
  token_hash text not null unique,
  remotes jsonb not null,
  environments jsonb not null,
  created_at timestamptz not null default now(),
  revoked_at timestamptz
);
create unique index on publisher_tokens (name) where revoked_at is null;

create table signed_mixes (
  id integer generated always as identity primary key,
  env text not null references environments on delete cascade,
  versions jsonb not null,
  signed_by text not null,
  expires_at timestamptz not null
);

-- One row per visitor and outcome, however often it is reported.
create table health_reports (
  env text not null references environments on delete cascade,
  name text not null,
  version text not null,
  trial text not null,
  client text not null,
  visitor text not null,
  outcome text not null check (outcome in ('ok', 'load', 'mount', 'render')),
  at timestamptz not null default now(),
  primary key (env, name, trial, version, client, visitor, outcome)
);
`;
