import { z } from 'zod';
import { accountSettings } from '../account/settings.ts';
import { catalogueSettings } from '../catalogue/settings.ts';
import { mediaAddress, requiredText, text } from '../core/fields.ts';
import { defineOperation } from '../core/operation.ts';
import { listingSettings } from '../listings/settings.ts';
import { VERIFICATION_STATUSES } from '../rules/accounts.ts';

import { SITE_PICTURES } from '../rules/content.ts';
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
  ...accountSettings.shape,
  ...catalogueSettings.shape,
  ...listingSettings.shape,
  company_name: requiredText(60),
  system_color: z.string().regex(/^#[0-9a-f]{6}$/i, 'Use a colour such as #0f766e.'),
  /** Draw category and facility icons in the accent colour. */
  svg_clr: z.boolean(),
  currency_code: currencyCode,
  currency_symbol: requiredText(8),
  number_with_suffix: z.boolean(),

  default_language: languageCode,

  /** `on_demand` waits until somebody asks for "near me". */
  ask_location: z.enum(['at_start', 'on_demand']),

  /** Read-only mode: members can look and sign in, but change nothing. */
  demo_mode: z.boolean(),
  /** Closes the site to all but staff. */
  maintenance_mode: z.boolean(),
  /** What visitors read meanwhile. With `""`, a built-in text in their language. */
  maintenance_message: text(500),
  appstore_id: text(200),
  stripe_publishable_key: text(200).regex(/^(pk_\w+)?$/, 'Use the publishable key (pk_…).'),
  paystack_public_key: text(200).regex(/^(pk_\w+)?$/, 'Use the public key (pk_…).'),
  bank_details: z.array(z.object({ title: requiredText(60), value: requiredText(200) })).max(20),
});
export type SiteSettings = z.output<typeof siteSettings>;

/** An outside origin that pages may use, for the content security policy. */
const contentSource = z.object({
  directive: z.enum(['connect-src', 'frame-src', 'img-src', 'media-src', 'script-src']),
  origin: z.string().regex(/^(https?|wss):\/\/(\*\.)?[\w.-]+(:\d+)?$/),
});
export type ContentSource = z.output<typeof contentSource>;

const webSettings = siteSettings.extend({
  content_sources: z.array(contentSource),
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
    /** JPEG, PNG or SVG. */
    web_logo: z.file().optional(),
    web_favicon: z.file().optional(),
    web_placeholder_logo: z.file().optional(),
    /** Brings back the built-in ones. */
    remove_pictures: z.array(z.enum(SITE_PICTURES)).max(SITE_PICTURES.length).optional(),
  },
  reply: { data: webSettings },
});

const conversionTerms = {
  currency_code: currencyCode,
  /** What one unit of the present currency is worth in the new one. */
  rate: z.number().min(1e-9).max(1e9),
  /** Rounds each price to this many digits, as 3 makes 322,873.41 into 323,000. */
  significant_digits: z.int().min(2).max(6).optional(),
};

export const previewConversion = defineOperation({
  method: 'GET',
  path: 'admin/currency/preview',
  summary: 'What converting every price would do. It changes nothing',
  access: ['admin'],
  tags: ['settings', 'properties', 'packages'],
  input: conversionTerms,
  reply: {
    data: z.object({
      properties: z.int(),
      packages: z.int(),
      /** The cheapest, newest and dearest properties, then packages. */
      examples: z.array(z.object({ name: z.string(), before: z.number(), after: z.number() })),
    }),
  },
});

export const convertCurrency = defineOperation({
  method: 'POST',
  path: 'admin/currency/convert',
  summary: 'Change the currency and convert every price, at once. Past payments stay as they were',
  access: ['admin'],
  tags: ['settings', 'properties', 'packages', 'feed'],
  input: {
    ...conversionTerms,
    /** The present currency, so that a repeated request cannot convert twice. */
    from: currencyCode,
  },
  reply: { data: webSettings },
});
