import type { ActivePackage, OfferedFeature, Package } from '@terrace/contracts/payments/packages';
import { toMajorUnits } from '@terrace/contracts/rules/money';
import { PACKAGE_FEATURES, type PackageFeature } from '@terrace/contracts/rules/packages';
import type { Selectable } from 'kysely';
import type { Database, Tables } from '../../core/database.ts';
import { activeSubscriptions } from '../entitlements/entitlements.ts';

export type PackageRow = Selectable<Tables['packages']>;

interface Quota {
  feature: PackageFeature;
  quota: number | null;
}

const FEATURE_NAMES: Record<PackageFeature, string> = {
  property_list: 'Property listings',
  property_feature: 'Featured properties',
  project_list: 'Project listings',
  project_feature: 'Featured projects',
  mortgage_calculator_detail: 'Detailed mortgage calculator',
  premium_properties: 'Premium properties',
  project_access: 'Access to projects',
};

const presentFeature = ({ feature, quota }: Quota): OfferedFeature => ({
  id: PACKAGE_FEATURES.indexOf(feature) + 1,
  name: FEATURE_NAMES[feature],
  type: feature,
  limit_type: quota === null ? 'unlimited' : 'limited',
  limit: quota,
});

const byId = (a: { id: number }, b: { id: number }) => a.id - b.id;

export const presentPackage = (row: PackageRow, quotas: Quota[]): Package => ({
  id: row.id,
  name: row.name,
  package_type: row.price_minor === 0 ? 'free' : 'paid',
  price: toMajorUnits(row.price_minor, row.currency),
  duration: row.duration_hours,
  features: quotas.map(presentFeature).sort(byId),
});

/** What a person holds now, with use against the limits. What ends first comes first. */
export async function presentActivePackages(
  db: Database,
  userId: number,
): Promise<ActivePackage[]> {
  const held = activeSubscriptions(db, userId);
  const subscriptions = await held
    .innerJoin('packages', 'packages.id', 'subscriptions.package_id')
    .selectAll('packages')
    .select(['subscriptions.id as subscription_id', 'starts_at', 'ends_at'])
    .orderBy('ends_at')
    .execute();
  const allowances = await held
    .innerJoin('allowances', 'allowances.subscription_id', 'subscriptions.id')
    .selectAll('allowances')
    .execute();

  return subscriptions.map((subscription) => ({
    ...presentPackage(subscription, []),
    subscription_id: subscription.subscription_id,
    start_date: subscription.starts_at.toISOString(),
    end_date: subscription.ends_at.toISOString(),
    features: allowances
      .filter(({ subscription_id }) => subscription_id === subscription.subscription_id)
      .map((row) => ({ ...presentFeature(row), used_limit: row.used, total_limit: row.quota }))
      .sort(byId),
  }));
}
