export default /* sql */ `
create table packages (
  id integer generated always as identity primary key,
  name text not null,
  price_minor bigint not null check (price_minor >= 0),
  currency text not null,
  duration_hours integer not null check (duration_hours > 0),
  is_active boolean not null default true,
  created_at timestamptz not null default now()
);

-- A null quota is unlimited.
create table package_features (
  package_id integer not null references packages on delete cascade,
  feature text not null,
  quota integer check (quota > 0),
  primary key (package_id, feature)
);

create table subscriptions (
  id integer generated always as identity primary key,
  user_id integer not null references users on delete cascade,
  package_id integer not null references packages,
  starts_at timestamptz not null default now(),
  ends_at timestamptz not null
);
create index on subscriptions (user_id, ends_at);

-- Copied from the package when it is granted, so that editing a package changes no purchase.
create table allowances (
  subscription_id integer not null references subscriptions on delete cascade,
  feature text not null,
  quota integer,
  used integer not null default 0 check (quota is null or used <= quota),
  primary key (subscription_id, feature)
);
`;
