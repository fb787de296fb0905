import {
  addLanguage,
  changeLanguage,
  getTranslation,
  removeLanguage,
} from '@terrace/contracts/platform/languages';
import { termKey } from '@terrace/contracts/rules/languages';
import { jsonb } from '@terrace/infra/database/json';
import { fieldRefusal, Refusal } from '@terrace/infra/refusal';
import { sql } from 'kysely';
import type { Database } from '../../core/database.ts';
import { implement } from '../../core/feature.ts';
import { found } from '../catalogue/found.ts';
import { builtInFor, SERVER_ENGLISH } from './translations/built-in-labels.ts';

/** The names and choices that the operator wrote, as labels to translate. */
async function readTerms(db: Database) {
  const { rows } = await sql<{ name: string }>`
    select name from categories
    union all select name from parameters
    union all select jsonb_array_elements_text(options) from parameters
    union all select name from facilities
    union all select reason from report_reasons
    union all select name from verification_fields
    union all select jsonb_array_elements_text(options) from verification_fields
  `.execute(db);
  return Object.fromEntries(rows.map(({ name }) => [termKey(name), name]));
}

export const editLanguageRoutes = [
  implement(getTranslation, async ({ db, input: { code } }) => {
    const { labels, ...language } = await found(
      'The language',
      db.selectFrom('languages').selectAll().where('code', '=', code),
    );
    const english = { ...(await readTerms(db)), ...SERVER_ENGLISH };
    return { data: { ...language, english, built_in: builtInFor(code) ?? {}, own: labels } };
  }),

  implement(addLanguage, async ({ db, input }) => {
    // `pt-br` and `pt-BR` are one language.
    const { baseName: code } = new Intl.Locale(input.code);
    const added = await db
      .insertInto('languages')
      .values({
        ...input,
        code: code.toLowerCase() === input.code.toLowerCase() ? code : input.code,
      })
      .onConflict((conflict) => conflict.column('code').doNothing())
      .returningAll()
      .executeTakeFirst();
    if (!added)
      throw fieldRefusal('code', 'language_exists', 'The site already has this language.');
    return { data: added };
  }),

  // Merged in the database, so that two translators do not undo each other's labels.
  implement(changeLanguage, async ({ db, input: { code, labels = {}, ...changes } }) => {
    const given = Object.entries(labels).map(([key, label]) => [key, label.trim() ? label : null]);
    const change = db.updateTable('languages').set({
      ...changes,
      labels: sql`jsonb_strip_nulls(labels || ${jsonb(Object.fromEntries(given))})`,
    });
    return { data: await found('The language', change.where('code', '=', code).returningAll()) };
  }),

  implement(removeLanguage, async ({ db, settings, input: { code } }) => {
    if (code === settings.default_language) {
      const message = 'This is the default language. Choose another default first.';
      throw new Refusal(409, 'default_language', message);
    }
    await found(
      'The language',
      db.deleteFrom('languages').where('code', '=', code).returning('id'),
    );
    return { data: null };
  }),
];
