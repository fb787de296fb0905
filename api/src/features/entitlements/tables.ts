import type { PackageFeature } from '@terrace/contracts/rules/packages';
import type { Generated } from 'kysely';

export interface EntitlementTables {
  packages: {
    id: Generated<number>;
    name: string;
    /** Zero for a free package. */
    price_minor: number;
    currency: string;
    duration_hours: number;
    is_active: Generated<boolean>;
    created_at: Generated<Date>;
  };
  package_features: { package_id: number; feature: PackageFeature; quota: number | null };
  subscriptions: {
    id: Generated<number>;
    user_id: number;
    package_id: number;
    starts_at: Generated<Date>;
    ends_at: Date;
  };
  allowances: {
    subscription_id: number;
    feature: PackageFeature;
    quota: number | null;
    used: Generated<number>;
  };
}
