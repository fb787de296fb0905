import { z } from 'zod';
import { id, requiredText } from '../core/fields.ts';
import { defineOperation } from '../core/operation.ts';

function isLocale(code: string) {
  try {
    return Intl.getCanonicalLocales(code).length === 1;
  } catch {
    return false;
  }
}

/** Two letters and an optional script or region, which no page's path looks like. */
export const languageCode = z
  .string()
  .regex(/^[a-z]{2}(-[A-Za-z0-9]{2,4})?$/, 'Use a language code such as es or pt-BR.')
  .refine(isLocale, 'Use a language code such as es or pt-BR.');

export const languageSummary = z.object({
  id,
  code: z.string(),
  name: z.string(),
  rtl: z.boolean(),
});

const language = languageSummary.extend({
  /** Labels by key. A missing one falls back to the remote's English. */
  file_name: z.record(z.string(), z.string()),
  /** It starts from labels that a language model translated, and that no person has reviewed. */
  is_model_translated: z.boolean().optional(),
});
export type Language = z.output<typeof language>;

export const getLanguage = defineOperation({
  method: 'GET',
  path: 'get_languages',
  summary: "A language with its labels; the site's default when no code is given",
  access: 'public',
  tags: ['languages'],
  input: { language_code: languageCode.optional(), web_language_file: z.boolean().optional() },
  reply: { data: language },
});

export const saveLanguage = defineOperation({
  method: 'PUT',
  path: 'admin/languages/:code',
  summary: 'Add a language, or replace its name and the labels that override the built-in ones',
  access: ['admin'],
  tags: ['languages', 'settings'],
  input: {
    code: languageCode,
    name: requiredText(60),
    rtl: z.boolean().default(false),
    labels: z.record(z.string().max(120), z.string().max(2000)),
  },
  reply: { data: language },
});
