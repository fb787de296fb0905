import {
  addArticle,
  changeArticle,
  getWrittenArticle,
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
import { htmlOf, textColumns } from './rich-text.ts';

type ArticleRow = Selectable<Tables['articles']>;

const presentListed = (row: ArticleRow, { imageUrl }: RequestContext) => ({
  id: row.id,
  slug_id: row.slug,
  title: row.title,
  summary: row.summary,
  description: row.body,
  image: imageUrl(row.image),
  category_id: row.category_id,
  created_at: row.published_at.toISOString(),
  is_draft: row.is_draft,
});

const presentArticle = (row: ArticleRow, context: RequestContext) => ({
  ...presentListed(row, context),
  html: htmlOf(row),
});

export const isPublished = sql<boolean>`(published_at <= now() and not is_draft)`;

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
  const present = search.slug_id ? presentArticle : presentListed;
  return { data: rows.map((row) => present(row, context)), total };
}

const bodyMissing = (html: string | undefined) =>
  fieldRefusal(html === undefined ? 'description' : 'html', 'required', 'This is required.');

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
    return { data: rows.map((row) => presentListed(row, call)), total };
  }),

  implement(getWrittenArticle, async (call) => {
    const row = await found('The article', newestFirst(call.db).where('id', '=', call.input.id));
    return { data: presentArticle(row, call) };
  }),

  implement(addArticle, async (call) => {
    const { description, html, image, remove_image: _, published_at, ...columns } = call.input;
    const written = textColumns(description, html);
    if (!written?.body) throw bodyMissing(html);
    await checkCategory(call.db, columns.category_id);
    const row = await call.images.withUploads(async (upload) =>
      call.db
        .insertInto('articles')
        .values({
          ...columns,
          ...written,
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
    const { id, description, html, image, remove_image, published_at, ...columns } = call.input;
    const written = textColumns(description, html);
    if (written?.body === '') throw bodyMissing(html);
    await checkCategory(call.db, columns.category_id);
    const row = await call.images.withUploads(async (upload) => {
      const change = call.db.updateTable('articles').set({
        ...columns,
        ...written,
        image: image ? await upload(image, 'image') : remove_image ? null : undefined,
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
