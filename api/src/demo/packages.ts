import { PACKAGE_FEATURES, type PackageFeature } from '@terrace/contracts/rules/packages';
import { jsonb } from '@terrace/infra/database/json';
import { sql } from 'kysely';
import type { Database } from '../core/database.ts';
import { grantPackage } from '../features/entitlements/entitlements.ts';
import { selectPackages } from '../features/entitlements/terms.ts';
import { changeBilling } from '../features/payments/billing.ts';
import { issueReceipt } from '../features/payments/ledger/receipts.ts';
import { recordTransaction } from '../features/payments/ledger/record.ts';
import { CITIES } from './cities.ts';
import { daysAgo } from './dates.ts';
import { DEMO_EMAILS, localAgentEmail } from './people.ts';

interface DemoPackage {
  name: string;
  dollars: number;
  days: number;
  /** Null is unlimited. */
  quotas: Partial<Record<PackageFeature, number | null>>;
}

const LIMITED: DemoPackage[] = [
  { name: 'Free', dollars: 0, days: 30, quotas: { property_list: 3 } },
  {
    name: 'Plus',
    dollars: 19,
    days: 30,
    quotas: {
      property_list: 10,
      property_feature: 2,
      mortgage_calculator_detail: null,
      premium_properties: null,
    },
  },
  {
    name: 'Professional',
    dollars: 79,
    days: 90,
    quotas: {
      property_list: 50,
      property_feature: 10,
      project_list: 5,
      project_feature: 2,
      mortgage_calculator_detail: null,
      premium_properties: null,
      project_access: null,
    },
  },
];

const UNLIMITED: DemoPackage = {
  name: 'Agency',
  dollars: 499,
  days: 365,
  quotas: Object.fromEntries(PACKAGE_FEATURES.map((feature) => [feature, null])),
};

async function insertPackage(transaction: Database, { name, dollars, days, quotas }: DemoPackage) {
  const { id } = await transaction
    .insertInto('packages')
    .values({ name, price_minor: dollars * 100, currency: 'USD', duration_hours: days * 24 })
    .returning('id')
    .executeTakeFirstOrThrow();
  const features = PACKAGE_FEATURES.filter((feature) => feature in quotas);
  await transaction
    .insertInto('package_features')
    .values(features.map((feature) => ({ package_id: id, feature, quota: quotas[feature] })))
    .execute();
}

const BANK_DETAILS = [
  { title: 'Account holder', value: 'Terrace Demo Ltd' },
  { title: 'Bank', value: 'Example Bank (not a real account)' },
  { title: 'Account number', value: '0000 1234 5678' },
];

async function offerBankTransfer(transaction: Database) {
  await transaction
    .insertInto('settings')
    .values({ name: 'bank_details', value: jsonb(BANK_DETAILS) })
    .execute();
  await changeBilling(transaction, {
    bank_transfer_enabled: true,
    seller_name: 'Terrace Demo Ltd',
    seller_address: '1 Example Street\nChicago, IL',
    tax_name: 'Sales tax',
    tax_rate: 8.25,
    tax_number: '00-0000000',
  });
}

/** Oldest first, as receipts are numbered. */
const TRANSFERS = [
  { email: DEMO_EMAILS.agent, name: 'Agency', age: 26 },
  { email: localAgentEmail(CITIES.austin), name: 'Professional', age: 17 },
  { email: localAgentEmail(CITIES.denver), name: 'Plus', age: 6 },
];

async function insertTransfer(transaction: Database, userId: number, name: string, paidAt: Date) {
  const bought = await selectPackages(transaction)
    .where('name', '=', name)
    .executeTakeFirstOrThrow();
  const { id } = await grantPackage(transaction, userId, bought.id);
  await transaction
    .updateTable('subscriptions')
    .set({
      starts_at: paidAt,
      ends_at: new Date(paidAt.getTime() + bought.duration_hours * 3_600_000),
    })
    .where('id', '=', id)
    .execute();
  const payment = await recordTransaction(transaction, bought, {
    user_id: userId,
    subscription_id: id,
    type: 'bank transfer',
    status: 'success',
    created_at: paidAt,
    paid_at: paidAt,
  });
  await issueReceipt(transaction, payment, paidAt, 'Terrace');
}

/** Adds the packages and some sales. The agent's unlimited one lasts longer than any demo lives. */
export async function insertPackages(transaction: Database, userId: (email: string) => number) {
  for (const offered of [...LIMITED, UNLIMITED]) await insertPackage(transaction, offered);
  await offerBankTransfer(transaction);
  for (const { email, name, age } of TRANSFERS) {
    await insertTransfer(transaction, userId(email), name, daysAgo(age));
  }
  await transaction
    .updateTable('subscriptions')
    .set({ ends_at: sql`now() + interval '10 years'` })
    .where('user_id', '=', userId(DEMO_EMAILS.agent))
    .execute();
}

/** The demo's listings were inserted, not posted, so no package has counted them. */
export async function countListingsAsUsed(transaction: Database) {
  await sql`
    update allowances set used = case feature
      when 'property_list' then (select count(*) from properties where owner_id = user_id)
      else (select count(*) from projects where owner_id = user_id) end
    from subscriptions
    where subscriptions.id = subscription_id and quota is null and feature in ('property_list', 'project_list')
  `.execute(transaction);
}
