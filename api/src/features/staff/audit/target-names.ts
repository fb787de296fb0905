import { sql } from 'kysely';

/** By an action's first word after `admin/`: the table that its target is in, and what names a row. */
type Names = Record<string, [table: string, column: string]>;

/** Named in the entry, so that the log still says what was deleted. */
const OF_THE_SITE: Names = {
  articles: ['articles', 'title'],
  categories: ['categories', 'name'],
  facilities: ['facilities', 'name'],
  faqs: ['faqs', 'question'],
  packages: ['packages', 'name'],
  parameters: ['parameters', 'name'],
  'report-reasons': ['report_reasons', 'reason'],
  slides: ['slides', 'title'],
};

/** Looked up when the log is read, so that it keeps no name of a member who has left. */
const OF_MEMBERS: Names = {
  admins: ['users', 'name'],
  chats: ['users', 'name'],
  projects: ['projects', 'title'],
  properties: ['properties', 'title'],
  users: ['users', 'name'],
  verifications: ['users', 'name'],
};

/** The present name of what the site owns, or `""`. */
export function nameToKeep(action: string, target: string) {
  const [table, column] = OF_THE_SITE[/ admin\/([\w-]+)/.exec(action)?.[1] ?? ''] ?? [];
  if (!table || !column || !target) return sql<string>`''`;
  return sql<string>`coalesce(
    (select ${sql.ref(column)} from ${sql.table(table)} where id = ${target}::text::bigint), ''
  )`;
}

const lookUps = Object.entries(OF_MEMBERS).map(
  ([subject, [table, column]]) => sql`when ${sql.lit(subject)} then (
    select ${sql.ref(column)} from ${sql.table(table)} where id = nullif(target, '')::bigint
  )`,
);

/** For a row of `audit_log`. */
export const nameToShow = sql<string>`coalesce(
  case substring(action from ' admin/([^/]+)') ${sql.join(lookUps, sql` `)} end, target_name
)`;
