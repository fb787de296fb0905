import { termKey } from '@terrace/contracts/rules/languages';
import {
  OPTIONAL_FEATURES,
  PACKAGE_FEATURES,
  type PackageFeature,
} from '@terrace/contracts/rules/packages';
import { jsonb } from '@terrace/infra/database/json';
import { sql } from 'kysely';
import { CITIES } from '../../demo/cities.ts';
import { daysAgo } from '../../demo/dates.ts';
import type { DemoPart } from '../../demo/demo-part.ts';
import { DEMO_EMAILS, localAgentEmail } from '../../demo/people.ts';
import type { Database } from '../../platform/database.ts';
import { grantPackage, selectPackages } from '../entitlements/index.ts';
import { changeBilling } from './billing.ts';
import { issueCreditNote } from './invoices/credit-notes.ts';
import { issueReceipt } from './ledger/receipts.ts';
import { recordTransaction } from './ledger/record.ts';

interface DemoPackage {
  name: string;
  dollars: number;
  days: number;
  /** Set for one that can renew by itself, once Stripe is on. */
  trialDays?: number;
  /** Null is unlimited. */
  quotas: Partial<Record<PackageFeature, number | null>>;
}

const LIMITED: DemoPackage[] = [
  { name: 'Free', dollars: 0, days: 30, quotas: { property_list: 3 } },
  {
    name: 'Plus',
    dollars: 19,
    days: 30,
    trialDays: 0,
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
    trialDays: 14,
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
  quotas: Object.fromEntries(
    PACKAGE_FEATURES.filter((feature) => !OPTIONAL_FEATURES.includes(feature)).map((feature) => [
      feature,
      null,
    ]),
  ),
};

async function insertPackage(transaction: Database, offer: DemoPackage) {
  const { name, dollars, days, trialDays, quotas } = offer;
  const { id } = await transaction
    .insertInto('packages')
    .values({
      name,
      price_minor: dollars * 100,
      currency: 'USD',
      duration_hours: days * 24,
      is_renewing: trialDays !== undefined,
      trial_days: trialDays,
    })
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
    seller_country: 'US',
    country_taxes: [
      { country: 'ES', name: 'IVA', rate: 21, reverse_charge: true },
      { country: 'GB', name: 'VAT', rate: 20, reverse_charge: true },
    ],
  });
}

const IN_OTHER_LANGUAGES = {
  Free: { es: 'Gratuito', ar: 'مجانية' },
  Plus: { es: 'Plus', ar: 'بلس' },
  Professional: { es: 'Profesional', ar: 'المحترفين' },
  Agency: { es: 'Agencia', ar: 'الوكالات' },
  'Account holder': { es: 'Titular de la cuenta', ar: 'صاحب الحساب' },
  Bank: { es: 'Banco', ar: 'المصرف' },
  'Account number': { es: 'Número de cuenta', ar: 'رقم الحساب' },
};

/** As an operator would, under Languages. */
async function translateNames(transaction: Database) {
  for (const code of ['es', 'ar'] as const) {
    const labels = Object.entries(IN_OTHER_LANGUAGES).map(([name, translations]) => [
      termKey(name),
      translations[code],
    ]);
    await transaction
      .updateTable('languages')
      .set({ labels: sql`labels || ${jsonb(Object.fromEntries(labels))}` })
      .where('code', '=', code)
      .execute();
  }
}

/** Oldest first, as receipts are numbered. */
const TRANSFERS = [
  { email: DEMO_EMAILS.agent, name: 'Agency', age: 26, refundedDollars: 49 },
  { email: localAgentEmail(CITIES.austin), name: 'Professional', age: 17 },
  { email: localAgentEmail(CITIES.denver), name: 'Plus', age: 6 },
];

async function insertTransfer(
  transaction: Database,
  userId: number,
  sale: (typeof TRANSFERS)[number],
) {
  const { name, age, refundedDollars = 0 } = sale;
  const paidAt = daysAgo(age);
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
    refunded_minor: refundedDollars * 100,
  });
  await issueReceipt(transaction, payment, paidAt, 'Terrace');
  await issueCreditNote(transaction, payment, 0);
}

const insertCoupons = (transaction: Database) =>
  transaction
    .insertInto('coupons')
    .values([
      { code: 'WELCOME20', percent_off: 20, max_uses_each: 1 },
      { code: 'FIRST50', amount_minor: 1000, currency: 'USD', max_uses: 50, max_uses_each: 1 },
    ])
    .execute();

/** Adds the packages and some sales. The agent's unlimited one lasts longer than any demo lives. */
async function insertPackages(transaction: Database, userId: (email: string) => number) {
  for (const offered of [...LIMITED, UNLIMITED]) await insertPackage(transaction, offered);
  await offerBankTransfer(transaction);
  await translateNames(transaction);
  await insertCoupons(transaction);
  await transaction
    .insertInto('billing_details')
    .values({
      user_id: userId(DEMO_EMAILS.agent),
      company: 'Example Realty LLC',
      address: '2 Example Street\nChicago, IL',
      country: 'US',
      tax_number: '11-1111111',
    })
    .execute();
  for (const sale of TRANSFERS) await insertTransfer(transaction, userId(sale.email), sale);
  await transaction
    .updateTable('subscriptions')
    .set({ ends_at: sql`now() + interval '10 years'` })
    .where('user_id', '=', userId(DEMO_EMAILS.agent))
    .execute();
}

/** The demo's listings were inserted, not posted, so no package has counted them. */
async function countListingsAsUsed(transaction: Database) {
  await sql`
    update allowances set used = case feature
      when 'property_list' then (select count(*) from properties where owner_id = user_id)
      else (select count(*) from projects where owner_id = user_id) end
    from subscriptions
    where subscriptions.id = subscription_id and quota is null and feature in ('property_list', 'project_list')
  `.execute(transaction);
}

export const demo: DemoPart = async () => async (transaction, user) => {
  await insertPackages(transaction, user);
  await countListingsAsUsed(transaction);
};
