const markTable = (name: string) => /* sql */ `
create table ${name} (
  user_id integer not null references users on delete cascade,
  property_id integer not null references properties on delete cascade,
  created_at timestamptz not null default now(),
  primary key (user_id, property_id)
);
create index on ${name} (property_id, created_at);
`;

export default /* sql */ `
alter table properties
  add column favourite_count integer not null default 0,
  -- Minor units per square metre of floor area.
  add column price_per_area double precision,
  -- Searches see a premium property only to the nearest 0.01 degrees, or they would give it away.
  add column map_point point generated always as (
    case when is_premium then point(round(longitude * 100) / 100, round(latitude * 100) / 100)
    else point(longitude, latitude) end
  ) stored;
create index on properties using gist (map_point) where is_public;
create index on properties (favourite_count, id) where is_public;
create index on properties (coalesce(price_per_area, 1e300), id) where is_public;
create index on properties (coalesce(price_per_area, -1), id) where is_public;
create index on properties (id) where is_public and is_premium;

alter table projects add column map_point point generated always as (point(longitude, latitude)) stored;

create function set_price_per_area() returns trigger language plpgsql as $$
declare
  area jsonb := new.parameter_values -> (select id::text from parameters where code = 'floor_area');
begin
  new.price_per_area := case when jsonb_typeof(area) = 'number' and area >= '1'
    then new.price_minor / area::double precision end;
  return new;
end $$;
create trigger set_price_per_area before insert or update of price_minor, parameter_values
  on properties for each row execute function set_price_per_area();

${markTable('favourites')}
${markTable('interests')}

create function count_favourite() returns trigger language plpgsql as $$
begin
  update properties
  set favourite_count = favourite_count + case tg_op when 'INSERT' then 1 else -1 end
  where id = coalesce(new.property_id, old.property_id);
  return null;
end $$;
create trigger count_favourite after insert or delete on favourites
  for each row execute function count_favourite();

-- Every price that the public has seen. "rent_duration" is null for a sale.
create table price_history (
  id integer generated always as identity primary key,
  property_id integer not null references properties on delete cascade,
  price_minor bigint not null,
  rent_duration text,
  created_at timestamptz not null default now()
);
create index on price_history (property_id, id);

create function record_price() returns trigger language plpgsql as $$
begin
  if tg_op = 'UPDATE' then
    -- A rent cannot be compared with a sale price, or with a rent for another period.
    delete from price_history
    where property_id = new.id and rent_duration is distinct from new.rent_duration;
    if new.price_minor = (
      select price_minor from price_history where property_id = new.id order by id desc limit 1
    ) then
      return null;
    end if;
  end if;
  insert into price_history (property_id, price_minor, rent_duration, created_at)
  values (new.id, new.price_minor, new.rent_duration,
    case tg_op when 'INSERT' then new.created_at else now() end);
  return null;
end $$;
create trigger record_price
  after insert or update of price_minor, rent_duration, review_status, is_active on properties
  for each row when (new.is_public) execute function record_price();

-- Days are UTC.
create table property_views (
  property_id integer not null references properties on delete cascade,
  day date not null,
  count integer not null,
  primary key (property_id, day)
);

create table report_reasons (
  id integer generated always as identity primary key,
  reason text not null
);
insert into report_reasons (reason) values
  ('It is no longer available'),
  ('The price or details are wrong'),
  ('The photos are not of this property'),
  ('It looks like a scam'),
  ('It is offensive or discriminatory');

-- "reason" is a copy, so that editing the list does not change what somebody said.
create table reports (
  id integer generated always as identity primary key,
  property_id integer not null references properties on delete cascade,
  user_id integer not null references users on delete cascade,
  reason text not null,
  message text not null,
  status text not null default 'open' check (status in ('open', 'resolved', 'dismissed')),
  created_at timestamptz not null default now()
);
create unique index on reports (property_id, user_id) where status = 'open';
create index on reports (property_id);
create index on reports (user_id);

-- An owner with no row shows no phone number.
create table contact_choices (
  user_id integer primary key references users on delete cascade,
  allows_calls boolean not null,
  allows_whatsapp boolean not null
);

create table feed_preferences (
  user_id integer primary key references users on delete cascade,
  preferences jsonb not null
);

create table contact_messages (
  id integer generated always as identity primary key,
  first_name text not null,
  last_name text not null,
  email text not null,
  subject text not null,
  message text not null,
  is_handled boolean not null default false,
  created_at timestamptz not null default now()
);
create index on contact_messages (email, created_at);

create table faqs (
  id integer generated always as identity primary key,
  question text not null,
  answer text not null,
  position integer not null default 0
);

create table site_pages (
  name text primary key,
  body text not null,
  updated_at timestamptz not null default now()
);

create table seo_settings (
  page text primary key,
  title text not null,
  description text not null,
  keywords text not null,
  image text
);

create table slides (
  id integer generated always as identity primary key,
  image text not null,
  title text not null,
  link text not null,
  position integer not null default 0
);

-- Empty until the operator arranges the home page.
create table home_sections (
  type text primary key,
  title text not null,
  is_shown boolean not null,
  position integer not null
);

-- One row, through which all instances share a geocoder's allowance of requests.
create table geocoder_turns (next_at timestamptz not null);
insert into geocoder_turns values (now());
`;
