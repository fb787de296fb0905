import {
  addFaq,
  changeFaq,
  listAllFaqs,
  removeFaq,
} from '@terrace/contracts/catalogue/admin-content';
import { getFaqs } from '@terrace/contracts/catalogue/content';
import { sql } from 'kysely';
import type { Database } from '../../../core/database.ts';
import { implement } from '../../../core/feature.ts';
import { fetchPage } from '../../../core/paging.ts';
import { found } from '../found.ts';
import type { Page } from '../page.ts';
import { lastPosition } from './arrange-list.ts';

const inOrder = (db: Database) =>
  db.selectFrom('faqs').selectAll().orderBy('position').orderBy('id');

export async function listFaqs(db: Database, page: Page) {
  const { rows, total } = await fetchPage(inOrder(db), page);
  return { data: rows, total };
}

export const faqRoutes = [
  implement(getFaqs, ({ db, input }) => listFaqs(db, input)),
  implement(listAllFaqs, async ({ db }) => {
    const data = await inOrder(db).execute();
    return { data, total: data.length };
  }),
  implement(addFaq, async ({ db, input }) => ({
    data: await db
      .insertInto('faqs')
      .values({ ...input, position: input.position ?? lastPosition('faqs') })
      .returningAll()
      .executeTakeFirstOrThrow(),
  })),
  implement(changeFaq, async ({ db, input: { id, ...changes } }) => {
    const change = db
      .updateTable('faqs')
      .set({ ...changes, position: changes.position ?? sql`position` });
    return { data: await found('The question', change.where('id', '=', id).returningAll()) };
  }),
  implement(removeFaq, async ({ db, input }) => {
    await found('The question', db.deleteFrom('faqs').where('id', '=', input.id).returning('id'));
    return { data: null };
  }),
];
