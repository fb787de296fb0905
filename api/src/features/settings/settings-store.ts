import { siteSettings } from '@terrace/contracts/platform/settings';
import { jsonb } from '@terrace/infra/database/json';
import type { Signal, Signals } from '@terrace/infra/signals';
import { LRUCache } from 'lru-cache';
import { z } from 'zod';
import type { Database } from '../../core/database.ts';
import { accountDefaults } from '../accounts/default-settings.ts';
import { catalogueDefaults } from '../catalogue/default-settings.ts';
import { listingDefaults } from '../listings/default-settings.ts';

const storedSettings = siteSettings.extend({
  logo_image: z.string().nullable(),
  favicon_image: z.string().nullable(),
  placeholder_image: z.string().nullable(),
});
export type Settings = z.output<typeof storedSettings>;

const DEFAULTS: Settings = {
  ...accountDefaults,
  ...catalogueDefaults,
  ...listingDefaults,
  company_name: 'Terrace',
  system_color: '#0f6b5c',
  svg_clr: true,
  currency_code: 'USD',
  currency_symbol: '$',
  number_with_suffix: false,

  default_language: 'en',

  ask_location: 'at_start',

  demo_mode: false,
  maintenance_mode: false,
  maintenance_message: '',
  appstore_id: '',
  stripe_publishable_key: '',
  paystack_public_key: '',
  bank_details: [],
  logo_image: null,
  favicon_image: null,
  placeholder_image: null,
};

const settingsChanged: Signal<null> = { name: 'settings.changed' };

/** How long a change can go unseen by an instance that missed its signal. */
const CACHE_MS = 2000;

export type SettingsStore = ReturnType<typeof createSettingsStore>;

/** One row per changed setting, so that two operators do not overwrite each other's fields. */
export function createSettingsStore(db: Database, signals: Signals) {
  const cache = new LRUCache<'settings', Settings>({
    max: 1,
    ttl: CACHE_MS,
    ignoreFetchAbort: true,
    async fetchMethod() {
      const rows = await db.selectFrom('settings').selectAll().execute();
      const changed = Object.fromEntries(rows.map(({ name, value }) => [name, value]));
      return storedSettings.parse({ ...DEFAULTS, ...changed });
    },
  });

  signals.listen(settingsChanged, () => cache.clear());

  return {
    read: () => cache.forceFetch('settings'),

    /** `alongside` runs first, in the same transaction, and may refuse the change. */
    async update(
      changes: Partial<Settings>,
      alongside?: (transaction: Database) => Promise<void>,
    ): Promise<void> {
      const rows = Object.entries<unknown>(changes)
        .filter(([, value]) => value !== undefined)
        .map(([name, value]) => ({ name, value: jsonb(value) }));
      if (rows.length === 0) return;
      await db.transaction().execute(async (transaction) => {
        await alongside?.(transaction);
        await transaction
          .insertInto('settings')
          .values(rows)
          .onConflict((conflict) =>
            conflict.column('name').doUpdateSet((row) => ({ value: row.ref('excluded.value') })),
          )
          .execute();
        await signals.send(settingsChanged, null, transaction);
      });
      cache.clear();
    },
  };
}
