import {
  arrangeHomeSections,
  listHomeSections,
  type SectionChoice,
} from '@terrace/contracts/catalogue/admin-content';
import { HOME_SECTIONS } from '@terrace/contracts/rules/catalogue';
import { fieldRefusal } from '@terrace/infra/refusal';
import { sql } from 'kysely';
import type { Database } from '../../../core/database.ts';
import { implement } from '../../../core/feature.ts';

/** Every section, in order. All are shown until the operator arranges them. */
export async function readHomeSections(db: Database): Promise<SectionChoice[]> {
  const arranged = await db.selectFrom('home_sections').selectAll().orderBy('position').execute();
  const others = HOME_SECTIONS.filter((type) => !arranged.some((section) => section.type === type));
  return [
    ...arranged,
    ...others.map((type) => ({ type, title: '', is_shown: arranged.length === 0 })),
  ];
}

export const homeSectionRoutes = [
  implement(listHomeSections, async ({ db }) => ({ data: await readHomeSections(db) })),

  implement(arrangeHomeSections, async ({ db, input: { sections } }) => {
    if (new Set(sections.map(({ type }) => type)).size < sections.length) {
      throw fieldRefusal('sections', 'repeated', 'Give each section once.');
    }
    await db.transaction().execute(async (transaction) => {
      await sql`lock table home_sections in exclusive mode`.execute(transaction);
      await transaction.deleteFrom('home_sections').execute();
      await transaction
        .insertInto('home_sections')
        .values(sections.map((section, position) => ({ ...section, position })))
        .execute();
    });
    return { data: await readHomeSections(db) };
  }),
];
