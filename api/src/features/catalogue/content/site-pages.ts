import { saveSeoSetting, saveSitePage } from '@terrace/contracts/catalogue/admin-content';
import {
  getAboutPage,
  getPrivacyPolicy,
  getSeoSettings,
  getTerms,
} from '@terrace/contracts/catalogue/content';
import type { SitePageName } from '@terrace/contracts/rules/catalogue';
import { fieldRefusal } from '@terrace/infra/refusal';
import type { Database } from '../../../core/database.ts';
import { implement } from '../../../core/feature.ts';
import { htmlOf, textColumns } from './rich-text.ts';

async function readPage(db: Database, name: SitePageName) {
  const page = await db
    .selectFrom('site_pages')
    .selectAll()
    .where('name', '=', name)
    .executeTakeFirst();
  if (!page) return { data: { text: '', html: '', updated_at: null } };
  return {
    data: { text: page.body, html: htmlOf(page), updated_at: page.updated_at.toISOString() },
  };
}

export const sitePageRoutes = [
  implement(getAboutPage, ({ db }) => readPage(db, 'about-us')),
  implement(getPrivacyPolicy, ({ db }) => readPage(db, 'privacy-policy')),
  implement(getTerms, ({ db }) => readPage(db, 'terms-and-condition')),

  implement(saveSitePage, async ({ db, input: { name, text, html } }) => {
    const written = textColumns(text, html);
    if (!written) throw fieldRefusal('text', 'required', 'This is required.');
    const columns = { ...written, updated_at: new Date() };
    await db
      .insertInto('site_pages')
      .values({ name, ...columns })
      .onConflict((conflict) => conflict.column('name').doUpdateSet(columns))
      .execute();
    return readPage(db, name);
  }),

  implement(getSeoSettings, async ({ db, input, imageUrl }) => {
    const rows = await db.selectFrom('seo_settings').selectAll().orderBy('page').execute();
    const data = rows
      .filter(({ page }) => !input.page || page === input.page)
      .map((row) => ({ ...row, image: imageUrl(row.image) }));
    return { data, total: data.length };
  }),

  implement(saveSeoSetting, ({ db, images, imageUrl, input }) =>
    images.withUploads(async (upload) => {
      const { image: file, remove_image, ...text } = input;
      const unlessSent = remove_image ? null : undefined;
      const columns = { ...text, image: file ? await upload(file, 'image') : unlessSent };
      const row = await db
        .insertInto('seo_settings')
        .values(columns)
        .onConflict((conflict) => conflict.column('page').doUpdateSet(columns))
        .returningAll()
        .executeTakeFirstOrThrow();
      return { data: { ...row, image: imageUrl(row.image) } };
    }),
  ),
];
