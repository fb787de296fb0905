import {
  addReportReason,
  changeReportReason,
  removeReportReason,
} from '@terrace/contracts/catalogue/admin-content';
import { closeReport, listReports } from '@terrace/contracts/catalogue/admin-inbox';
import { getReportReasons, reportProperty } from '@terrace/contracts/catalogue/marks';
import { fieldRefusal, Refusal } from '@terrace/infra/refusal';
import { sql } from 'kysely';
import { implement } from '../../../core/feature.ts';
import { fetchPage } from '../../../core/paging.ts';
import { found } from '../found.ts';
import { requirePublicProperty } from '../similar.ts';

const reportPropertyRoute = implement(reportProperty, async ({ db, user, input }) => {
  const { property_id, reason_id, other_message: message } = input;
  const chosen = await db
    .selectFrom('report_reasons')
    .select('reason')
    .where('id', '=', reason_id)
    .executeTakeFirst();
  if (reason_id !== 0 && !chosen)
    throw fieldRefusal('reason_id', 'not_a_choice', 'There is no such reason.');
  if (!chosen && !message)
    throw fieldRefusal('other_message', 'reason_required', 'Choose a reason, or write your own.');

  const property = await requirePublicProperty(db, { id: property_id });
  if (property.owner_id === user.id)
    throw new Refusal(400, 'own_property', 'This is your own property.');
  const said = { reason: chosen?.reason ?? '', message };
  await db
    .insertInto('reports')
    .values({ ...said, property_id, user_id: user.id })
    .onConflict((conflict) =>
      conflict
        .columns(['property_id', 'user_id'])
        .where(sql<boolean>`status = 'open'`)
        .doUpdateSet(said),
    )
    .execute();
  return { message: 'Thank you. We will look into it.', data: null };
});

const listReportsRoute = implement(listReports, async ({ db, input }) => {
  const reports = db
    .selectFrom('reports')
    .innerJoin('properties', 'properties.id', 'property_id')
    .innerJoin('users', 'users.id', 'user_id')
    .selectAll('reports')
    .select(['properties.slug', 'properties.title', 'users.name'])
    .where('reports.status', '=', input.status)
    .orderBy('reports.id');
  const { rows, total } = await fetchPage(reports, input);
  const data = rows.map((row) => ({
    ...row,
    property: { id: row.property_id, slug_id: row.slug, title: row.title },
    reporter: { id: row.user_id, name: row.name },
    created_at: row.created_at.toISOString(),
  }));
  return { data, total };
});

export const reportRoutes = [
  reportPropertyRoute,
  listReportsRoute,
  implement(closeReport, async ({ db, input: { id, status } }) => {
    await found(
      'The report',
      db.updateTable('reports').set({ status }).where('id', '=', id).returning('id'),
    );
    return { data: null };
  }),

  implement(getReportReasons, async ({ db }) => {
    const data = await db
      .selectFrom('report_reasons')
      .selectAll()
      .orderBy('position')
      .orderBy('id')
      .execute();
    return { data, total: data.length };
  }),
  implement(addReportReason, async ({ db, input }) => ({
    data: await db
      .insertInto('report_reasons')
      .values(input)
      .returningAll()
      .executeTakeFirstOrThrow(),
  })),
  implement(changeReportReason, async ({ db, input: { id, reason } }) => {
    const change = db.updateTable('report_reasons').set({ reason: reason ?? sql`reason` });
    return { data: await found('The reason', change.where('id', '=', id).returningAll()) };
  }),
  implement(removeReportReason, async ({ db, input: { id } }) => {
    await found('The reason', db.deleteFrom('report_reasons').where('id', '=', id).returning('id'));
    return { data: null };
  }),
];
