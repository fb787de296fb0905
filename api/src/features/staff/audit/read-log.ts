import { AUDIT_KEPT_DAYS } from '@terrace/contracts/rules/staff';
import { listAuditEntries } from '@terrace/contracts/staff/audit';
import { sql } from 'kysely';
import { handleJob, implement } from '../../../core/feature.ts';
import { fetchPage } from '../../../core/paging.ts';

const daysAgo = (days: number) => sql<Date>`now() - make_interval(days => ${days})`;

// Looked up when the log is read, so that it keeps no name of a member who has left.
const targetName = sql<string>`coalesce(case
  when action ~ ' admin/properties/:id' then (select title from properties where id = target::integer)
  when action ~ ' admin/projects/:id' then (select title from projects where id = target::integer)
  when action ~ ' admin/(users/:id|verifications/:user_id)' then (select name from users where id = target::integer)
end, '')`;

const searched = sql`lower(concat_ws(' ', actor, action, summary, '#' || target, input))`;

export const listAuditEntriesRoute = implement(listAuditEntries, async ({ db, input }) => {
  let entries = db.selectFrom('audit_log').selectAll().select(targetName.as('target_name'));
  if (input.outcome) entries = entries.where('outcome', '=', input.outcome);
  if (input.days) entries = entries.where('created_at', '>', daysAgo(input.days));
  for (const word of input.search?.match(/\S+/g) ?? [])
    entries = entries.where(sql<boolean>`strpos(${searched}, lower(${word})) > 0`);

  const { rows, total } = await fetchPage(entries.orderBy('id', 'desc'), input);
  return { data: rows.map((row) => ({ ...row, created_at: row.created_at.toISOString() })), total };
});

export const forgetOldEntriesWorker = handleJob(
  { name: 'forget-audit-entries', schedule: '29 4 * * *' },
  async (_data, { db }) => {
    await db.deleteFrom('audit_log').where('created_at', '<', daysAgo(AUDIT_KEPT_DAYS)).execute();
  },
);
