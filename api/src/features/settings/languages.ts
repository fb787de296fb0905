import { getLanguage, type Language, saveLanguage } from '@terrace/contracts/platform/languages';
import { jsonb } from '@terrace/infra/database/json';
import { notFound } from '@terrace/infra/refusal';
import type { Database } from '../../core/database.ts';
import { implement } from '../../core/feature.ts';
import { isModelTranslated, withBuiltInLabels } from './translations/built-in-labels.ts';

const WIRE_COLUMNS = ['id', 'code', 'name', 'rtl', 'labels as file_name'] as const;

export const findLanguage = (db: Database, code: string) =>
  db.selectFrom('languages').select(WIRE_COLUMNS).where('code', '=', code).executeTakeFirst();

const presentLanguage = (stored: Language): Language => ({
  ...stored,
  file_name: withBuiltInLabels(stored.code, stored.file_name),
  is_model_translated: isModelTranslated(stored.code),
});

export const getLanguageRoute = implement(getLanguage, async ({ input, db, settings }) => {
  const language = await findLanguage(db, input.language_code ?? settings.default_language);
  if (!language) throw notFound('The language');
  return { data: presentLanguage(language) };
});

export const saveLanguageRoute = implement(saveLanguage, async ({ input, db }) => {
  const row = { ...input, labels: jsonb(input.labels) };
  const language = await db
    .insertInto('languages')
    .values(row)
    .onConflict((conflict) => conflict.column('code').doUpdateSet(row))
    .returning(WIRE_COLUMNS)
    .executeTakeFirstOrThrow();
  return { message: 'The language is saved.', data: presentLanguage(language) };
});
