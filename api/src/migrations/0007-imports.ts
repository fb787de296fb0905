export default /* sql */ `
create table imports (
  id integer generated always as identity primary key,
  owner_id integer not null references users on delete cascade,
  source text not null,
  file_name text not null,
  file_key text not null,
  -- Fixed at the start, so that a run that resumes reads the file as the first one did.
  options jsonb not null,
  status text not null default 'queued' check (status in ('queued', 'running', 'done', 'failed')),
  recognised_columns jsonb not null,
  ignored_columns jsonb not null,
  rows_total integer,
  -- These are committed with each batch of listings, so they also say where to resume.
  created integer not null default 0,
  updated integer not null default 0,
  skipped integer not null default 0,
  rows_read integer not null generated always as (created + updated + skipped) stored,
  problems jsonb not null default '[]',
  failure_reason text,
  created_at timestamptz not null default now(),
  finished_at timestamptz
);
`;
