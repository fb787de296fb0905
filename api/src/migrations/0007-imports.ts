export default /* sql */ `
alter table properties
  -- A digest of the photo list last imported in full, so that the same list is not fetched again.
  add column import_photos text,
  -- Made inactive because it left its feed, so it becomes active again if it returns.
  add column is_withdrawn boolean not null default false;

create table import_feeds (
  id integer generated always as identity primary key,
  owner_id integer not null references users on delete cascade,
  source text not null,
  address jsonb not null,
  choices jsonb not null,
  by_operator boolean not null,
  unique (owner_id, source)
);

create table imports (
  id integer generated always as identity primary key,
  owner_id integer not null references users on delete cascade,
  source text not null,
  file_name text not null,
  -- The folder in the file store that holds the listings and any archive of photos.
  file_key text not null,
  -- Where a feed is fetched from, with its token.
  address jsonb,
  -- Fixed at the start, so that a run that resumes reads the file as the first one did.
  options jsonb not null,
  -- An operator's import is published at once, and uses none of the owner's package.
  by_operator boolean not null,
  is_dry_run boolean not null,
  status text not null default 'queued' check (status in ('queued', 'running', 'done', 'failed')),
  format text,
  columns jsonb not null default '[]',
  preview jsonb not null default '[]',
  rows_total integer,
  -- These are committed with each batch of listings, so they also say where to resume.
  created integer not null default 0,
  updated integer not null default 0,
  skipped integer not null default 0,
  rows_read integer not null generated always as (created + updated + skipped) stored,
  withdrawn integer not null default 0,
  failure_reason text,
  created_at timestamptz not null default now(),
  finished_at timestamptz
);
create index on imports (owner_id, id);

create table import_rows (
  import_id integer not null references imports on delete cascade,
  position integer not null,
  line integer not null,
  outcome text not null check (outcome in ('created', 'updated', 'skipped')),
  -- The row's id in the file: null if it is unreadable, and '' if the row is no longer on offer.
  listing_key text,
  title text not null,
  column_name text not null,
  value text not null,
  message text not null,
  -- Set while a listing waits for these photos.
  photos jsonb,
  slug text,
  primary key (import_id, position)
);
create index on import_rows (import_id, listing_key);
create index on import_rows (import_id, position) where photos is not null;
create index on import_rows (import_id, position) where message <> '';
`;
