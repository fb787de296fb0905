export default /* sql */ `
-- A purchase keeps the name, price, length and limits that the package had at the time.
alter table subscriptions
  add column terms jsonb,
  add column withheld_seconds bigint,
  add column warned_at timestamptz;
create index on subscriptions (ends_at) where warned_at is null;
create index on subscriptions (package_id);

alter table transactions
  drop constraint transactions_status_check,
  add constraint transactions_status_check check (status in (
    'pending', 'review', 'success', 'failed', 'rejected', 'refunded', 'disputed', 'charged_back'
  )),
  add column terms jsonb,
  add column reference text unique,
  add column failure text,
  add column is_test boolean not null default false,
  add column is_processing boolean not null default false,
  add column paid_at timestamptz,
  add column expires_at timestamptz,
  add column refunded_minor bigint not null default 0,
  add constraint refunds_stay_within_payment check (refunded_minor between 0 and amount_minor),
  add column refund_started_at timestamptz,
  add column gateway_order_id text,
  add column gateway_charge_id text,
  add column sealed_checkout text,
  add column look_ups_started integer not null default 0,
  add column look_up_applied integer not null default 0,
  add column look_up_at timestamptz,
  add column bank_receipt jsonb;
create index on transactions (gateway_order_id) where gateway_order_id is not null;
create index on transactions (gateway_charge_id) where gateway_charge_id is not null;
create index on transactions (look_up_at) where look_up_at is not null;
create index on transactions (status) where status in ('pending', 'review', 'rejected');
create index on transactions (package_id);

create temporary table package_terms on commit drop as
select id, jsonb_build_object(
  'name', name, 'price_minor', price_minor, 'currency', currency, 'duration_hours', duration_hours,
  'quotas', (
    select coalesce(jsonb_agg(jsonb_build_object('feature', feature, 'quota', quota)), '[]')
    from package_features where package_id = packages.id
  )
) as terms from packages;
update subscriptions set terms = (select terms from package_terms where id = package_id);
update transactions set
  terms = (select terms from package_terms where id = package_id),
  reference = 'T-' || id;
alter table subscriptions alter terms set not null;
alter table transactions alter terms set not null, alter reference set not null;

-- Numbered by the application, under a lock: a sequence would skip a number at each rollback.
create table receipts (
  number integer primary key,
  transaction_id integer not null unique references transactions,
  content jsonb not null
);
create function refuse_receipt_change() returns trigger language plpgsql as $$
begin
  raise exception 'A receipt never changes.';
end $$;
create trigger receipts_never_change before update or delete on receipts
  for each row execute function refuse_receipt_change();

create table gateways (
  name text primary key,
  is_enabled boolean not null,
  is_live boolean not null,
  public_key text not null,
  sealed_secret_key text not null,
  sealed_webhook_secret text not null
);

-- One row, holding the settings that the operator has changed.
create table billing_settings (
  is_only_row boolean primary key default true check (is_only_row),
  changed jsonb not null
);
`;
