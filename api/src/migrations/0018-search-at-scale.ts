/** Adds what `rows` contribute to the summaries, or takes it away when `sign` is -1. */
const summarise = (rows: string, sign: 1 | -1) => /* sql */ `
  insert into tallies (facet, key, count)
  select facet, key, ${sign} * count(*)
  from ${rows} as listed, lateral (values
    ('category', category_id::text),
    ('city', city_key),
    ('owner', owner_id::text),
    ('day', to_char(created_at at time zone 'UTC', 'YYYY-MM-DD'))
  ) as keys (facet, key)
  where is_public group by facet, key;

  insert into tallies (facet, key, count)
  select 'word', word, ${sign} * count(*)
  from (select unnest(tsvector_to_array(search_words)) as word from ${rows} as listed where is_public) as words
  group by word;

  insert into map_cells (zoom, x, y, count, latitude_sum, longitude_sum)
  select zoom, map_column(map_point, 3 << zoom), map_row(map_point, 3 << zoom),
    ${sign} * count(*), ${sign} * sum(map_point[1]), ${sign} * sum(map_point[0])
  from ${rows} as listed, unnest(array[3, 6, 9, 12]) as zoom
  where is_public and map_point is not null group by 1, 2, 3;
`;

const addViews = (row: string, sign: 1 | -1) => /* sql */ `
  insert into tallies (facet, key, count)
  select 'views', to_char(day, 'YYYY-MM-DD'), ${sign} * sum(count) from ${row} as viewed group by day;
`;

const summarised = (row: string) =>
  [
    'is_public',
    'category_id',
    'city_key',
    'owner_id',
    'created_at',
    'search_words',
    'map_point::text',
  ]
    .map((column) => `${row}.${column}`)
    .join();

const SORTED = 'price_per_area, view_count, favourite_count';

const BEDROOMS = /* sql */ `(
  select (parameter_values ->> parameters.id::text)::double precision from parameters
  where code = 'bedrooms' and jsonb_typeof(parameter_values -> parameters.id::text) = 'number'
)`;

export default /* sql */ `
-- A copy of the most used parameter, since an index cannot hold them all.
alter table properties add column bedrooms double precision not null default 0;

create function bedrooms_in(parameter_values jsonb) returns double precision
  language sql stable as $$ select coalesce(${BEDROOMS}, 0) $$;
create function set_bedrooms() returns trigger language plpgsql as $$
begin
  new.bedrooms := bedrooms_in(new.parameter_values);
  return new;
end $$;
create trigger set_bedrooms before insert or update of parameter_values
  on properties for each row execute function set_bedrooms();
update properties set bedrooms = bedrooms_in(parameter_values) where parameter_values <> '{}';

-- These carry the usual filters, so that matches are counted without reading the table.
drop index properties_city_key_price_minor_id_idx, properties_price_minor_id_idx,
  properties_map_point_idx, properties_created_at_idx;
create index properties_by_city on properties (city_key, type, category_id, price_minor, bedrooms)
  include (id, created_at, map_point, ${SORTED}) where is_public;
create index properties_by_price on properties (price_minor, id, type, category_id, bedrooms)
  include (created_at, map_point, ${SORTED}) where is_public;
create index properties_by_terms on properties (type, price_minor, id, category_id, bedrooms)
  include (created_at, map_point, ${SORTED}) where is_public;
create index properties_by_category on properties (category_id, type, bedrooms, price_minor)
  include (id, created_at, map_point, ${SORTED}) where is_public;
create index properties_by_country on properties (lower(country), type, category_id, price_minor, bedrooms)
  include (id, country, created_at, map_point, ${SORTED}) where is_public;
create index properties_by_age on properties (created_at, type, category_id, price_minor, bedrooms)
  include (id, map_point, ${SORTED}) where is_public;
create index properties_by_place on properties using gist (map_point)
  include (id, type, category_id, price_minor, bedrooms, created_at, is_premium, ${SORTED}) where is_public;
create index on properties (lower(state), id) where is_public;
-- The planner takes no statistics from a partial index.
create statistics properties_regions on lower(country), lower(state) from properties;
create index on property_facilities (facility_id, distance_metres, property_id);

-- Two samples, for searches with too many matches to read.
create index properties_count_sample on properties (id)
  include (type, category_id, price_minor, bedrooms, created_at, map_point, city_key, country)
  where is_public and id % 251 = 0;
create index properties_map_sample on properties using gist (map_point)
  include (id, type, category_id, price_minor, bedrooms, created_at) where is_public and id % 31 = 0;

-- An index is read alone only for pages that have not changed since the last vacuum.
alter table properties set (
  autovacuum_vacuum_scale_factor = 0.005,
  autovacuum_vacuum_insert_scale_factor = 0.005,
  autovacuum_analyze_scale_factor = 0.02
);

-- Summaries of the public properties. A change appends rows and a reader adds them up, so writers
-- never wait for each other and the sums are always exact. A job folds the rows together.
create table tallies (
  facet text not null,
  key text collate "C" not null,
  count bigint not null,
  is_folded boolean not null default false
);
create index on tallies (facet, key) include (count);
create index on tallies (facet, key) where not is_folded;

create table map_cells (
  zoom integer not null,
  x integer not null,
  y integer not null,
  count integer not null,
  latitude_sum double precision not null,
  longitude_sum double precision not null,
  is_folded boolean not null default false
);
create index on map_cells (zoom, x, y);
create index on map_cells (zoom, x, y) where not is_folded;

-- Where a point is on a web map that has this many square cells around the world.
create function map_column(place point, cells double precision) returns integer
  language sql immutable parallel safe as $$ select floor(place[0] * (cells / 360))::integer $$;
create function map_row(place point, cells double precision) returns integer
  language sql immutable parallel safe as $$
  select floor(asinh(tan(radians(greatest(least(place[1], 85.0511), -85.0511)))) * (cells / (2 * pi())))::integer
$$;

create function summarise_properties() returns trigger language plpgsql as $$
begin
  if tg_op = 'INSERT' then ${summarise('added', 1)}
  elsif tg_op = 'DELETE' then ${summarise('removed', -1)}
  else ${summarise('(select old.*)', -1)} ${summarise('(select new.*)', 1)}
  end if;
  return null;
end $$;
create trigger summarise_added after insert on properties
  referencing new table as added for each statement execute function summarise_properties();
create trigger summarise_removed after delete on properties
  referencing old table as removed for each statement execute function summarise_properties();
create trigger summarise_changed after update on properties for each row
  when ((${summarised('old')}) is distinct from (${summarised('new')}))
  execute function summarise_properties();
${summarise('properties', 1)}

create function summarise_views() returns trigger language plpgsql as $$
begin
  if tg_op = 'INSERT' then ${addViews('added', 1)}
  elsif tg_op = 'DELETE' then ${addViews('removed', -1)}
  else ${addViews('(select day, count from added union all select day, -count from removed)', 1)}
  end if;
  return null;
end $$;
create trigger summarise_added after insert on property_views
  referencing new table as added for each statement execute function summarise_views();
create trigger summarise_removed after delete on property_views
  referencing old table as removed for each statement execute function summarise_views();
create trigger summarise_changed after update on property_views
  referencing old table as removed new table as added for each statement execute function summarise_views();
${addViews('property_views', 1)}
`;
