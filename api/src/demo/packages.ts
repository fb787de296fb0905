import { PACKAGE_FEATURES, type PackageFeature } from '@terrace/contracts/rules/packages';
import { sql } from 'kysely';
import type { Database } from '../core/database.ts';
import { grantPackage } from '../features/entitlements/entitlements.ts';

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
  return id;
}

/** Adds the packages, and gives the agent the unlimited one for longer than any demo lives. */
export async function insertPackages(transaction: Database, agentId: number) {
  for (const limited of LIMITED) await insertPackage(transaction, limited);
  const unlimitedId = await insertPackage(transaction, UNLIMITED);
  const subscription = await grantPackage(transaction, agentId, unlimitedId);
  await transaction
    .updateTable('subscriptions')
    .set({ ends_at: sql`now() + interval '10 years'` })
    .where('id', '=', subscription.id)
    .execute();
}
