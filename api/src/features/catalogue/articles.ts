import { getArticles } from '@terrace/contracts/catalogue/articles';
import { sql } from 'kysely';
import { implement, type RequestContext } from '../../core/feature.ts';
import { fetchPage } from '../../core/paging.ts';
import type { Page } from './page.ts';

export async function listArticles(
  { db, imageUrl }: RequestContext,
  search: Page & { slug_id?: string; category_id?: number },
) {
  let query = db
    .selectFrom('articles')
    .selectAll()
    .where('published_at', '<=', sql<Date>`now()`)
    .orderBy('published_at', 'desc')
    .orderBy('id', 'desc');
  if (search.slug_id) query = query.where('slug', '=', search.slug_id);
  if (search.category_id) query = query.where('category_id', '=', search.category_id);

  const { rows, total } = await fetchPage(query, search);
  const data = rows.map((row) => ({
    id: row.id,
    slug_id: row.slug,
    title: row.title,
    summary: row.summary,
    description: row.body,
    image: imageUrl(row.image),
    category_id: row.category_id,
    created_at: row.published_at.toISOString(),
  }));
  return { data, total };
}

export const getArticlesRoute = implement(getArticles, (call) => listArticles(call, call.input));
