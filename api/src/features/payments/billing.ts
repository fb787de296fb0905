import {
  type BillingSettings,
  getBilling,
  updateBilling,
} from '@terrace/contracts/payments/settings';
import { jsonb } from '@terrace/infra/database/json';
import { fieldRefusal } from '@terrace/infra/refusal';
import { sql } from 'kysely';
import type { Database } from '../../core/database.ts';
import { implement } from '../../core/feature.ts';
import { billingDefaults } from './default-settings.ts';

export async function readBilling(db: Database): Promise<BillingSettings> {
  const row = await db.selectFrom('billing_settings').select('changed').executeTakeFirst();
  return { ...billingDefaults, ...row?.changed };
}

export async function changeBilling(db: Database, changes: Partial<BillingSettings>) {
  await db
    .insertInto('billing_settings')
    .values({ changed: jsonb(changes) })
    .onConflict((conflict) =>
      conflict
        .column('is_only_row')
        .doUpdateSet({ changed: sql`billing_settings.changed || excluded.changed` }),
    )
    .execute();
}

export const getBillingRoute = implement(getBilling, async ({ db, settings }) => ({
  data: { ...(await readBilling(db)), bank_details: settings.bank_details },
}));

export const updateBillingRoute = implement(updateBilling, async (call) => {
  const { bank_details: newDetails, ...changes } = call.input;
  const bank_details = newDetails ?? call.settings.bank_details;
  const data = { ...(await readBilling(call.db)), ...changes, bank_details };
  if (data.bank_transfer_enabled && bank_details.length === 0) {
    const message = 'Give the bank details before switching bank transfer on.';
    throw fieldRefusal('bank_details', 'bank_details_missing', message);
  }
  // The details are among the site's public settings, where existing clients read them.
  await call.settingsStore.update({ bank_details: newDetails });
  await changeBilling(call.db, changes);
  return { message: 'The settings are saved.', data };
});
