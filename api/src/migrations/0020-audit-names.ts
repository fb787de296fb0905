export default /* sql */ `
alter table audit_log add column target_name text not null default '';
`;
