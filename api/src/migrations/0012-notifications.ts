const watchListings = (table: string, kind: string, columns: string) => /* sql */ `
create trigger note_added after insert on ${table} referencing new table as added
  for each statement execute function note_added_listings('${kind}');
create trigger note_changed after update of revision, review_status, is_active${columns} on ${table}
  for each row when (old.is_public or new.is_public) execute function note_changed_listing('${kind}');
`;

export default /* sql */ `
alter table users
  add column unmailed_topics jsonb not null default '[]',
  -- Of mail and push. Null is the site's default.
  add column language text;

create table notifications (
  id integer generated always as identity primary key,
  user_id integer not null references users on delete cascade,
  topic text not null,
  wording jsonb not null,
  path text not null,
  group_key text,
  count integer not null default 1,
  is_read boolean not null default false,
  -- It is mailed then, if it is still unread.
  mail_at timestamptz,
  created_at timestamptz not null default clock_timestamp(),
  unique (user_id, group_key)
);
create index on notifications (user_id, created_at);
create index on notifications (created_at);
create index on notifications (mail_at) where mail_at is not null;

-- What has been told once, and must not be told again.
create table notice_keys (
  user_id integer not null references users on delete cascade,
  key text not null,
  created_at timestamptz not null default now(),
  primary key (user_id, key)
);

create table broadcasts (
  id integer generated always as identity primary key,
  title text not null,
  message text not null,
  path text not null,
  audience text not null,
  by_mail boolean not null,
  request_key text unique,
  sent_by integer references users on delete set null,
  -- Members are told in the order of their ids, and this is committed with each batch.
  last_user_id integer not null default 0,
  recipients integer not null default 0,
  is_sent boolean not null default false,
  created_at timestamptz not null default now()
);

-- It goes with its session, so signing out removes the device.
create table push_subscriptions (
  session_id integer primary key references sessions on delete cascade,
  endpoint text not null unique,
  p256dh text not null,
  sealed_auth text not null
);

create table vapid_keys (
  is_only_row boolean primary key default true check (is_only_row),
  public_key text not null,
  sealed_private_key text not null
);

create table saved_searches (
  id integer generated always as identity primary key,
  user_id integer not null references users on delete cascade,
  kind text not null check (kind in ('property', 'project')),
  name text not null,
  frequency text not null check (frequency in ('instant', 'daily', 'off')),
  filters jsonb not null,
  path text not null,
  summary jsonb not null,
  -- What happened before this is no news.
  alerts_since timestamptz not null default clock_timestamp(),
  -- When it last alerted: a few times, newest first.
  alerted_at timestamptz[] not null default '{}',
  created_at timestamptz not null default now()
);
create index on saved_searches (user_id);

create table unsubscribe_links (
  token text primary key,
  user_id integer not null references users on delete cascade,
  topic text not null,
  search_id integer references saved_searches on delete cascade
);
create unique index on unsubscribe_links (user_id, topic, coalesce(search_id, 0));
create index on unsubscribe_links (search_id) where search_id is not null;

-- Listings that have changed since they were last matched with saved searches and favourites.
create table listing_changes (
  kind text not null,
  listing_id integer not null,
  -- The row as the public last saw it, and until when. Null if it never did.
  before jsonb,
  before_until timestamptz not null default clock_timestamp(),
  -- A hidden listing waits here, so that it is not taken for a new one when it returns.
  is_shown boolean not null default true,
  changed_at timestamptz not null default clock_timestamp(),
  primary key (kind, listing_id)
);
create index on listing_changes (kind) where is_shown;

-- What each member has been told about a listing, or is about to be.
create table listing_alerts (
  user_id integer not null references users on delete cascade,
  kind text not null,
  listing_id integer not null,
  -- Null for a favourite.
  search_id integer references saved_searches on delete cascade,
  is_new boolean not null,
  -- The lowest price told, and whether that is for a sale or for a period of rent.
  price_minor bigint,
  price_terms text,
  previous_price_minor bigint,
  is_sent boolean not null default false,
  created_at timestamptz not null default now(),
  primary key (user_id, kind, listing_id)
);
create index on listing_alerts (search_id, created_at, listing_id);
create index on listing_alerts (user_id, search_id) where not is_sent;

-- The API's signal 'listings.changed'. Imports do not send it, and are picked up by the schedule.
create function signal_listing_change() returns void language sql as $$
  select pg_notify('terrace_signals', '["listings.changed",null]')
$$;

create function note_added_listings() returns trigger language plpgsql as $$
begin
  if not exists (select from saved_searches) then return null; end if;
  insert into listing_changes (kind, listing_id) select tg_argv[0], id from added where is_public;
  if found and (select to_jsonb(added) ->> 'import_source' from added limit 1) is null then
    perform signal_listing_change();
  end if;
  return null;
end $$;

create function note_changed_listing() returns trigger language plpgsql as $$
declare
  seen jsonb;
begin
  if tg_argv[0] = 'property' then
    -- Converting the site's currency is no news.
    if old.currency <> new.currency then return null; end if;
  end if;
  if not exists (select from saved_searches)
    and not exists (select from favourites where property_id = new.id and tg_argv[0] = 'property')
    and not exists (select from listing_changes where kind = tg_argv[0] and listing_id = new.id)
  then return null; end if;

  seen := to_jsonb(old);
  insert into listing_changes (kind, listing_id, before, is_shown)
  values (tg_argv[0], new.id, case when old.is_public then seen end, new.is_public)
  on conflict (kind, listing_id) do update set is_shown = excluded.is_shown, changed_at = excluded.changed_at;
  if new.is_public and seen ->> 'import_source' is null then perform signal_listing_change(); end if;
  return null;
end $$;

${watchListings('properties', 'property', ', price_minor, type')}
${watchListings('projects', 'project', '')}
`;
