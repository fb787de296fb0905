export default /* sql */ `
create table conversations (
  id integer generated always as identity primary key,
  property_id integer not null references properties on delete cascade,
  owner_id integer not null references users on delete cascade,
  enquirer_id integer not null references users on delete cascade,
  unique (property_id, enquirer_id),
  check (owner_id <> enquirer_id)
);
create index on conversations (owner_id);
create index on conversations (enquirer_id);

create table messages (
  id integer generated always as identity primary key,
  conversation_id integer not null references conversations on delete cascade,
  sender_id integer not null references users on delete cascade,
  receiver_id integer not null references users on delete cascade,
  body text not null,
  client_id text,
  read_at timestamptz,
  created_at timestamptz not null default now(),
  unique (conversation_id, sender_id, client_id)
);
create index on messages (conversation_id, id);
create index on messages (sender_id, created_at);
create index on messages (receiver_id, conversation_id, read_at);
`;
