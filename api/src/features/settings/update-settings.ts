import { updateSettings } from '@terrace/contracts/platform/settings';
import { fieldRefusal } from '@terrace/infra/refusal';
import { isSupportedCountry } from 'libphonenumber-js';
import type { Database } from '../../core/database.ts';
import { implement } from '../../core/feature.ts';
import { findLanguage } from './languages.ts';
import { presentWebSettings } from './web-settings.ts';

/** Changing the currency would relabel every stored price, so it is only for a site without any. */
async function checkCurrencyIsUnused(db: Database, currency: string) {
  for (const table of ['properties', 'packages'] as const) {
    const priced = await db
      .selectFrom(table)
      .select('currency')
      .where('currency', '!=', currency)
      .limit(1)
      .executeTakeFirst();
    if (priced) {
      const message = `There are ${table} priced in ${priced.currency}, so the currency cannot change.`;
      throw fieldRefusal('currency_code', 'currency_in_use', message);
    }
  }
}

const usualSymbol = (currency: string) =>
  new Intl.NumberFormat('en', { style: 'currency', currency, currencyDisplay: 'narrowSymbol' })
    .formatToParts(0)
    .find(({ type }) => type === 'currency')?.value;

export const updateSettingsRoute = implement(updateSettings, async (call) => {
  const { db, images, settingsStore } = call;
  const { web_logo, web_favicon, web_placeholder_logo, ...changes } = call.input;

  if (changes.currency_code && changes.currency_code !== call.settings.currency_code) {
    await checkCurrencyIsUnused(db, changes.currency_code);
    changes.currency_symbol ??= usualSymbol(changes.currency_code);
  }
  if (changes.default_language && !(await findLanguage(db, changes.default_language))) {
    throw fieldRefusal('default_language', 'unknown_language', 'Add this language first.');
  }
  if (changes.phone_country && !isSupportedCountry(changes.phone_country)) {
    throw fieldRefusal('phone_country', 'unknown_country', 'There is no such country code.');
  }

  // Replaced pictures stay in the store, since cached pages still point at them.
  await images.withUploads(async (upload) => {
    const store = (file: File | undefined, field: string) =>
      file && upload(file, field, { minSide: 16, maxSide: 640 });
    await settingsStore.update({
      ...changes,
      logo_image: await store(web_logo, 'web_logo'),
      favicon_image: await store(web_favicon, 'web_favicon'),
      placeholder_image: await store(web_placeholder_logo, 'web_placeholder_logo'),
    });
  });

  const data = await presentWebSettings({ ...call, settings: await settingsStore.read() });
  return { message: 'The settings are saved.', data };
});
