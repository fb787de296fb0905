export default /* sql */ `
-- Wherever chat names a person, null is the operator.
alter table conversations
  alter property_id drop not null,
  alter owner_id drop not null,
  add check ((property_id is null) = (owner_id is null)),
  add revision integer not null default 0,
  add owner_cleared_id integer not null default 0,
  add enquirer_cleared_id integer not null default 0,
  add created_at timestamptz not null default now();
create unique index on conversations (enquirer_id) where owner_id is null;
update conversations set created_at = first_at
  from (select conversation_id, min(created_at) as first_at from messages group by 1) as firsts
  where conversation_id = id;

alter table messages
  alter sender_id drop not null,
  alter receiver_id drop not null,
  add staff_id integer references users on delete set null,
  add attachment jsonb,
  add viewing jsonb,
  add revision integer not null default 0,
  add is_announced boolean not null default false,
  add is_deleted boolean not null default false;
create index on messages (conversation_id, revision);
create index on messages (staff_id) where staff_id is not null;
create index on messages (receiver_id, conversation_id) where read_at is null;

-- A row outlives its message, however that goes, until the file has been removed too.
create table chat_files (
  id uuid primary key,
  message_id integer unique references messages on delete set null,
  keep_until timestamptz not null default now() + interval '1 hour'
);

create table blocks (
  blocker_id integer references users on delete cascade,
  blocked_id integer references users on delete cascade,
  reason text not null,
  created_at timestamptz not null default now(),
  unique nulls not distinct (blocker_id, blocked_id),
  check (blocker_id is distinct from blocked_id)
);
create index on blocks (blocked_id);

create table viewings (
  id integer generated always as identity primary key,
  conversation_id integer not null references conversations on delete cascade,
  proposer_id integer not null references users on delete cascade,
  invitee_id integer not null references users on delete cascade,
  status text not null,
  times jsonb not null,
  last_time timestamptz not null,
  minutes integer not null,
  note text not null,
  proposer_zone text not null,
  invitee_zone text,
  agreed_time timestamptz,
  remind_at timestamptz,
  calendar_uid uuid not null default gen_random_uuid(),
  calendar_sequence integer not null default 0
);
create index on viewings (conversation_id);
create index on viewings (proposer_id, last_time);
create index on viewings (invitee_id, last_time);
create index on viewings (remind_at) where remind_at is not null;
`;
