import {
  addCategory,
  changeCategory,
  listAllCategories,
  mergeCategory,
  removeCategory,
} from '@terrace/contracts/catalogue/admin-taxonomy';
import { slugify } from '@terrace/contracts/rules/slug';
import { fieldRefusal, Refusal } from '@terrace/infra/refusal';
import { sql } from 'kysely';
import type { Database } from '../../../core/database.ts';
import { implement } from '../../../core/feature.ts';
import { uniqueSlug } from '../../../core/unique-slug.ts';
import { lastPosition } from '../content/arrange-list.ts';
import { found } from '../found.ts';
import { followMerge } from './follow-in-searches.ts';
import {
  changeTaxonomy,
  counted,
  refuseIfUsed,
  replaceInFeeds,
  saveNamed,
} from './taxonomy-edit.ts';

const CATEGORISED = ['properties', 'projects', 'articles'] as const;

const countIn = <Table extends (typeof CATEGORISED)[number]>(table: Table) =>
  sql<number>`(select count(*) from ${sql.table(table)} where category_id = categories.id)`.as(
    table,
  );

const withUses = (db: Database) =>
  db
    .selectFrom('categories')
    .selectAll()
    .select([
      countIn('properties'),
      countIn('projects'),
      countIn('articles'),
      sql<number[]>`to_jsonb(array(
        select parameter_id from category_parameters where category_id = categories.id
        order by position, parameter_id
      ))`.as('parameter_ids'),
    ]);

/** The slug is the category's address, so it is chosen once and outlives a new name. */
async function freeSlug(transaction: Database, name: string) {
  const slug = slugify(name);
  const taken = transaction.selectFrom('categories').select('id').where('slug', '=', slug);
  return !slug || (await taken.executeTakeFirst()) ? uniqueSlug(name) : slug;
}

async function setParameters(transaction: Database, category_id: number, given?: number[]) {
  if (!given) return;
  const ids = [...new Set(given)];
  const known = await transaction.selectFrom('parameters').select('id').execute();
  if (!ids.every((id) => known.some((parameter) => parameter.id === id)))
    throw fieldRefusal('parameter_ids', 'not_a_choice', 'There is no such parameter.');
  await transaction
    .deleteFrom('category_parameters')
    .where('category_id', '=', category_id)
    .execute();
  if (ids.length === 0) return;
  await transaction
    .insertInto('category_parameters')
    .values(ids.map((parameter_id, position) => ({ category_id, parameter_id, position })))
    .execute();
}

function remove(db: Database, id: number, into?: number) {
  return changeTaxonomy(db, async (transaction) => {
    // Waits for listings that are being saved into it, so that they are counted or moved too.
    await transaction
      .selectFrom('categories')
      .select('id')
      .where('id', '=', id)
      .forUpdate()
      .execute();
    const others = await transaction
      .selectFrom('categories')
      .select(['id', 'slug'])
      .where('id', '!=', id)
      .execute();
    const heir = others.find((other) => other.id === into);
    if (into) {
      if (!heir) throw fieldRefusal('into', 'not_a_choice', 'There is no such category.');
      for (const table of CATEGORISED) {
        await transaction
          .updateTable(table)
          .set({ category_id: into })
          .where('category_id', '=', id)
          .execute();
      }
    }

    const category = await found('The category', withUses(transaction).where('id', '=', id));
    refuseIfUsed(category.name, [
      ...counted(category.properties, 'property', 'properties'),
      ...counted(category.projects, 'project', 'projects'),
      ...counted(category.articles, 'article', 'articles'),
    ]);
    if (others.length === 0)
      throw new Refusal(409, 'last_category', 'Listings need a category, so one must stay.');
    await replaceInFeeds(transaction, 'category_ids', id, into);
    if (heir) await followMerge(transaction, category, heir);
    await transaction.deleteFrom('categories').where('id', '=', id).execute();
    return { data: null };
  });
}

export const categoryRoutes = [
  implement(listAllCategories, async ({ db, imageUrl }) => {
    const rows = await withUses(db).orderBy('position').orderBy('id').execute();
    const data = rows.map((row) => ({ ...row, slug_id: row.slug, image: imageUrl(row.image) }));
    return { data, total: data.length };
  }),

  implement(addCategory, (call) =>
    saveNamed(call, 'categories', async (transaction, { image }) => {
      const { name, parameter_ids } = call.input;
      const slug = await freeSlug(transaction, name);
      const added = await transaction
        .insertInto('categories')
        .values({ name, slug, image, position: lastPosition('categories') })
        .returning('id')
        .executeTakeFirstOrThrow();
      await setParameters(transaction, added.id, parameter_ids);
      return added;
    }),
  ),

  implement(changeCategory, (call) =>
    saveNamed(call, 'categories', async (transaction, { name, image }) => {
      const { id, parameter_ids } = call.input;
      const change = transaction.updateTable('categories').set({ name: name ?? sql`name`, image });
      await found('The category', change.where('id', '=', id).returning('id'));
      await setParameters(transaction, id, parameter_ids);
      return { id };
    }),
  ),

  implement(removeCategory, ({ db, input }) => remove(db, input.id)),
  implement(mergeCategory, ({ db, input }) => remove(db, input.id, input.into)),
];
