export default /* sql */ `
-- Unlogged: a count lasts a minute, so it is worth neither a flush to disk nor a place in a backup.
create unlogged table rate_counts (
  key text primary key,
  count integer not null,
  resets_at timestamptz not null
);
`;
