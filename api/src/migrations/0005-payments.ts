export default /* sql */ `
-- The books outlive an account, so deleting one only unlinks its transactions.
create table transactions (
  id integer generated always as identity primary key,
  user_id integer references users on delete set null,
  package_id integer not null references packages,
  subscription_id integer unique references subscriptions on delete set null,
  granted_by integer references users on delete set null,
  amount_minor bigint not null check (amount_minor >= 0),
  currency text not null,
  type text not null check (type in ('online payment', 'bank transfer', 'free')),
  gateway text,
  status text not null check (status in ('pending', 'review', 'success', 'failed', 'rejected')),
  reject_reason text,
  created_at timestamptz not null default now()
);
create index on transactions (user_id, id);
`;
