import { updateSettings } from '@terrace/contracts/platform/settings';
import type { SITE_PICTURES } from '@terrace/contracts/rules/content';
import { fieldRefusal } from '@terrace/infra/refusal';
import { isSupportedCountry } from 'libphonenumber-js';
import { implement } from '../../core/feature.ts';
import { checkCanSwitchTo, usualSymbol } from './currency/change-currency.ts';
import { findLanguage } from './languages.ts';
import { uploadArtwork } from './upload-artwork.ts';
import { presentWebSettings } from './web-settings.ts';

const LOGO_SIDE = 640;

export const updateSettingsRoute = implement(updateSettings, async (call) => {
  const { db, images, settingsStore } = call;
  const { web_logo, web_favicon, web_placeholder_logo, remove_pictures, ...changes } = call.input;
  const files = { web_logo, web_favicon, web_placeholder_logo };

  const { currency_code: currency } = changes;
  if (currency && currency !== call.settings.currency_code)
    changes.currency_symbol ??= usualSymbol(currency);
  if (changes.default_language && !(await findLanguage(db, changes.default_language))) {
    throw fieldRefusal('default_language', 'unknown_language', 'Add this language first.');
  }
  if (changes.phone_country && !isSupportedCountry(changes.phone_country)) {
    throw fieldRefusal('phone_country', 'unknown_country', 'There is no such country code.');
  }
  if (changes.text_countries?.some((country) => !isSupportedCountry(country))) {
    throw fieldRefusal('text_countries', 'unknown_country', 'There is no such country code.');
  }

  // Replaced pictures stay in the store, since cached pages still point at them.
  await images.withUploads(async (upload) => {
    function store(field: (typeof SITE_PICTURES)[number]) {
      const file = files[field];
      if (file) return uploadArtwork(upload, file, field, LOGO_SIDE);
      return remove_pictures?.includes(field) ? null : undefined;
    }
    const pictures = {
      logo_image: await store('web_logo'),
      favicon_image: await store('web_favicon'),
      placeholder_image: await store('web_placeholder_logo'),
    };
    await settingsStore.update({ ...changes, ...pictures }, async (transaction) => {
      if (currency) await checkCanSwitchTo(transaction, currency);
    });
  });

  const data = await presentWebSettings({ ...call, settings: await settingsStore.read() });
  return { message: 'The settings are saved.', data };
});
