const extendListings = (table: string) => /* sql */ `
alter table ${table}
  -- Counts edits, so that a save from an older copy can be refused.
  add column revision integer not null default 1,
  -- Set at the first approval and by a renewal. Null never expires.
  add column expires_at timestamptz,
  -- What the fields that have been edited since the last approval held then.
  add column approved_values jsonb,
  -- The sender's name for the post, so that sending it again makes no second listing.
  add column request_key text;
create unique index on ${table} (owner_id, request_key) where request_key is not null;
create index on ${table} (expires_at) where review_status = 'approved' and expires_at is not null;
`;

export default /* sql */ `
${extendListings('properties')}
${extendListings('projects')}

create table advertisements (
  id integer generated always as identity primary key,
  owner_id integer not null references users on delete cascade,
  property_id integer references properties on delete cascade,
  project_id integer references projects on delete cascade,
  status text not null default 'pending'
    check (status in ('pending', 'approved', 'rejected', 'expired')),
  reject_reason text,
  -- Its days start at approval, so that waiting for review costs none of them.
  days integer not null default 30 check (days > 0),
  starts_at timestamptz,
  ends_at timestamptz,
  -- Whose place it took, to give the place back if it never runs.
  subscription_id integer references subscriptions on delete set null,
  created_at timestamptz not null default now(),
  check (num_nonnulls(property_id, project_id) = 1),
  check (status <> 'approved' or ends_at is not null)
);
create index on advertisements (owner_id, id);
create index on advertisements (property_id);
create index on advertisements (project_id);
create unique index on advertisements (property_id) where status in ('pending', 'approved');
create unique index on advertisements (project_id) where status in ('pending', 'approved');

-- Files sent ahead of the form that will use them. "file" is an image id or a document's key.
create table uploads (
  file text primary key,
  owner_id integer not null references users on delete cascade,
  kind text not null check (kind in ('photo', 'panorama', 'document')),
  name text not null,
  created_at timestamptz not null default now()
);
create index on uploads (owner_id);
`;
