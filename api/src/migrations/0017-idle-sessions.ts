export default `
alter table sessions add column ends_at timestamptz, add column idle_minutes integer;
update sessions set ends_at = expires_at;
alter table sessions alter column ends_at set not null;
`;
