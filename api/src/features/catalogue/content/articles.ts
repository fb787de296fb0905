import {
  addArticle,
  changeArticle,
  listAllArticles,
  removeArticle,
} from '@terrace/contracts/catalogue/admin-content';
import { getArticles } from '@terrace/contracts/catalogue/articles';
import { fieldRefusal } from '@terrace/infra/refusal';
import { type Selectable, sql } from 'kysely';
import type { Database, Tables } from '../../../core/database.ts';
import { implement, type RequestContext } from '../../../core/feature.ts';
import { fetchPage } from '../../../core/paging.ts';
import { uniqueSlug } from '../../../core/unique-slug.ts';
import { found } from '../found.ts';
import type { Page } from '../page.ts';

const presentArticle = (row: Selectable<Tables['articles']>, { imageUrl }: RequestContext) => ({
  id: row.id,
  slug_id: row.slug,
  title: row.title,
  summary: row.summary,
  description: row.body,
  image: imageUrl(row.image),
  category_id: row.category_id,
  created_at: row.published_at.toISOString(),
});

export const isPublished = sql<boolean>`published_at <= now()`;

const newestFirst = (db: Database) =>
  db.selectFrom('articles').selectAll().orderBy('published_at', 'desc').orderBy('id', 'desc');

export async function listArticles(
  context: RequestContext,
  search: Page & { slug_id?: string; category_id?: number },
) {
  let query = newestFirst(context.db).where(isPublished);
  if (search.slug_id) query = query.where('slug', '=', search.slug_id);
  if (search.category_id) query = query.where('category_id', '=', search.category_id);
  const { rows, total } = await fetchPage(query, search);
  return { data: rows.map((row) => presentArticle(row, context)), total };
}

async function checkCategory(db: Database, id: number | null | undefined) {
  if (
    id &&
    !(await db.selectFrom('categories').select('id').where('id', '=', id).executeTakeFirst())
  ) {
    throw fieldRefusal('category_id', 'not_a_choice', 'There is no such category.');
  }
}

export const articleRoutes = [
  implement(getArticles, (call) => listArticles(call, call.input)),

  implement(listAllArticles, async (call) => {
    const { rows, total } = await fetchPage(newestFirst(call.db), call.input);
    return { data: rows.map((row) => presentArticle(row, call)), total };
  }),

  implement(addArticle, async (call) => {
    const { description: body, image, published_at, ...columns } = call.input;
    await checkCategory(call.db, columns.category_id);
    const row = await call.images.withUploads(async (upload) =>
      call.db
        .insertInto('articles')
        .values({
          ...columns,
          body,
          slug: uniqueSlug(columns.title),
          image: image && (await upload(image, 'image')),
          published_at: published_at ? new Date(published_at) : undefined,
        })
        .returningAll()
        .executeTakeFirstOrThrow(),
    );
    return { data: presentArticle(row, call) };
  }),

  implement(changeArticle, async (call) => {
    const { id, description: body, image, published_at, ...columns } = call.input;
    await checkCategory(call.db, columns.category_id);
    const row = await call.images.withUploads(async (upload) => {
      const change = call.db.updateTable('articles').set({
        ...columns,
        body,
        image: image && (await upload(image, 'image')),
        published_at: published_at ? new Date(published_at) : sql`published_at`,
      });
      return found('The article', change.where('id', '=', id).returningAll());
    });
    return { data: presentArticle(row, call) };
  }),

  implement(removeArticle, async ({ db, input }) => {
    await found(
      'The article',
      db.deleteFrom('articles').where('id', '=', input.id).returning('id'),
    );
    return { data: null };
  }),
];
