export default /* sql */ `
-- An entry outlives its actor's account, so it keeps their name as text.
create table audit_log (
  id integer generated always as identity primary key,
  actor_id integer references users on delete set null,
  actor text not null,
  ip_address text not null,
  action text not null,
  summary text not null,
  target text not null,
  input jsonb not null,
  outcome text not null default 'started' check (outcome in ('started', 'done', 'refused', 'failed')),
  refusal text not null default '',
  created_at timestamptz not null default now()
);
create index on audit_log (actor_id);
create index on audit_log (created_at);

create index on users (created_at);
create index on users (id) where role <> 'member';
create index on users (id) where verification_status = 'pending';
`;
