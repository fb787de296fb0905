/** What properties and projects have in common. */
const listingColumns = /* sql */ `
  id integer generated always as identity primary key,
  owner_id integer not null references users on delete cascade,
  category_id integer not null references categories,
  slug text not null unique,
  title text not null,
  description text not null,
  title_image text,
  video_link text not null default '',
  address text not null default '',
  city text not null,
  state text not null,
  country text not null,
  latitude double precision,
  longitude double precision,
  meta_title text not null default '',
  meta_description text not null default '',
  meta_keywords text not null default '',
  meta_image text,
  review_status text not null default 'pending'
    check (review_status in ('pending', 'approved', 'rejected', 'expired')),
  reject_reason text,
  is_active boolean not null default true,
  is_public boolean not null generated always as (review_status = 'approved' and is_active) stored,
  view_count integer not null default 0,
  created_at timestamptz not null default now(),
  updated_at timestamptz not null default now()
`;

export default /* sql */ `
create table categories (
  id integer generated always as identity primary key,
  slug text not null unique,
  name text not null,
  image text,
  position integer not null default 0
);

-- "code" marks the parameters that the site understands, such as bedrooms. Others have none.
create table parameters (
  id integer generated always as identity primary key,
  code text unique,
  name text not null,
  type text not null,
  options jsonb not null default '[]',
  is_required boolean not null default false,
  image text
);

create table category_parameters (
  category_id integer not null references categories on delete cascade,
  parameter_id integer not null references parameters,
  position integer not null default 0,
  primary key (category_id, parameter_id)
);

create table facilities (
  id integer generated always as identity primary key,
  name text not null,
  image text
);

create table properties (
  ${listingColumns},
  type text not null check (type in ('sell', 'rent', 'sold', 'rented')),
  rent_duration text check (rent_duration in ('Daily', 'Monthly', 'Quarterly', 'Yearly')),
  price_minor bigint not null check (price_minor >= 0),
  currency text not null,
  client_address text not null default '',
  panorama_image text,
  is_premium boolean not null default false,
  -- By parameter id. On the row, so that a filter such as "3+ bedrooms" needs no join.
  parameter_values jsonb not null default '{}',
  -- Derived from the text and the city, with case and accents folded.
  search_words tsvector not null,
  city_key text not null,
  import_source text,
  import_id text,
  unique (owner_id, import_source, import_id)
);
create index on properties (id) where is_public;
create index on properties (price_minor, id) where is_public;
create index on properties (city_key, id) where is_public;
create index on properties (city_key, price_minor, id) where is_public;
create index on properties (category_id, id) where is_public;
create index on properties using gin (search_words) where is_public;
create index on properties (id) where review_status = 'pending';
create index on properties (type, id) where is_public;
create index on properties (view_count, id) where is_public;
create index on properties (created_at) where is_public;
create index on properties (owner_id, id);
-- A picture can be shared, so removing one first asks who else shows it.
create index on properties (title_image) where title_image is not null;
create index on properties (meta_image) where meta_image is not null;
create index on properties (panorama_image) where panorama_image is not null;

-- A city with no row here is pictured by its newest property.
create table city_images (
  city_key text primary key,
  image text not null
);

create table property_facilities (
  property_id integer not null references properties on delete cascade,
  facility_id integer not null references facilities,
  distance_metres double precision not null check (distance_metres >= 0),
  primary key (property_id, facility_id)
);

create table projects (
  ${listingColumns},
  stage text not null check (stage in ('upcoming', 'under_construction'))
);
create index on projects (owner_id);

-- "file" is an image id for gallery pictures and plans.
create table listing_media (
  id integer generated always as identity primary key,
  property_id integer references properties on delete cascade,
  project_id integer references projects on delete cascade,
  kind text not null check (kind in ('gallery', 'plan', 'document')),
  file text not null,
  name text not null default '',
  position integer not null default 0,
  check (num_nonnulls(property_id, project_id) = 1)
);
create index on listing_media (property_id);
create index on listing_media (project_id);
create index on listing_media (file);

create table articles (
  id integer generated always as identity primary key,
  slug text not null unique,
  title text not null,
  summary text not null,
  body text not null,
  image text,
  category_id integer references categories,
  published_at timestamptz not null default now()
);
`;
