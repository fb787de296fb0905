import { z } from 'zod';
import { mediaAddress, requiredText, text } from '../core/fields.ts';
import { defineOperation } from '../core/operation.ts';
import { VERIFICATION_STATUSES } from '../rules/accounts.ts';
import { AREA_UNITS, DISTANCE_UNITS } from '../rules/units.ts';
import { languageCode, languageSummary } from './languages.ts';

const currencyCode = z
  .string()
  .toUpperCase()
  .refine(
    (code) => Intl.supportedValuesOf('currency').includes(code),
    'Use an ISO 4217 currency code such as USD.',
  );

/** What an operator can set. Every one of these is public; secrets live in the environment. */
export const siteSettings = z.object({
  company_name: requiredText(60),
  system_color: z.string().regex(/^#[0-9a-f]{6}$/i, 'Use a colour such as #0f766e.'),
  /** Draw category and facility icons in the accent colour. */
  svg_clr: z.boolean(),
  currency_code: currencyCode,
  currency_symbol: requiredText(8),
  number_with_suffix: z.boolean(),
  distance_option: z.enum(DISTANCE_UNITS),
  area_unit: z.enum(AREA_UNITS),
  default_language: languageCode,
  /** Where a phone number without a country code is taken to be. */
  phone_country: z.string().regex(/^[A-Z]{2}$/, 'Use a two-letter country code such as US.'),
  /** `on_demand` waits until somebody asks for "near me". */
  ask_location: z.enum(['at_start', 'on_demand']),
  verification_required_for_user: z.boolean(),
  /** Read-only mode: members can look and sign in, but change nothing. */
  demo_mode: z.boolean(),
  appstore_id: text(200),
  stripe_publishable_key: text(200).regex(/^(pk_\w+)?$/, 'Use the publishable key (pk_…).'),
  paystack_public_key: text(200).regex(/^(pk_\w+)?$/, 'Use the public key (pk_…).'),
  bank_details: z.array(z.object({ title: requiredText(60), value: requiredText(200) })).max(20),
});
export type SiteSettings = z.output<typeof siteSettings>;

const webSettings = siteSettings.extend({
  selected_currency_data: z.object({ code: z.string(), symbol: z.string() }),
  web_logo: mediaAddress,
  web_favicon: mediaAddress,
  web_placeholder_logo: mediaAddress,
  languages: z.array(languageSummary),
  min_price: z.number(),
  max_price: z.number(),
  /** The caller's own; `initial` for a visitor. */
  verification_status: z.enum(VERIFICATION_STATUSES),
  /** Where the demo shows the mail that it would have sent; `""` on a real site. */
  outbox_url: z.string(),
});
export type WebSettings = z.output<typeof webSettings>;

export const getWebSettings = defineOperation({
  method: 'GET',
  path: 'web-settings',
  summary: "The site's public settings",
  access: 'public',
  personal: true,
  tags: ['settings'],
  reply: { data: webSettings },
});

export const updateSettings = defineOperation({
  method: 'PATCH',
  path: 'admin/settings',
  summary: 'Change some settings; the others stay as they are',
  access: ['admin'],
  tags: ['settings'],
  input: {
    ...siteSettings.partial().shape,
    web_logo: z.file().optional(),
    web_favicon: z.file().optional(),
    web_placeholder_logo: z.file().optional(),
  },
  reply: { data: webSettings },
});
