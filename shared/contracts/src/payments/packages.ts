import { z } from 'zod';
import { id, money, requiredText, timestamp } from '../core/fields.ts';
import { defineOperation } from '../core/operation.ts';
import { PACKAGE_FEATURES } from '../rules/packages.ts';

const packageFeature = z.object({
  id,
  /** In English. Translate by `type`. */
  name: z.string(),
  type: z.enum(PACKAGE_FEATURES),
  limit_type: z.enum(['limited', 'unlimited']),
  /** Null when unlimited. */
  limit: z.int().nullable(),
});
export type OfferedFeature = z.output<typeof packageFeature>;

const offeredPackage = z.object({
  id,
  name: z.string(),
  package_type: z.enum(['free', 'paid']),
  price: money,
  /** In hours. */
  duration: z.int(),
  features: z.array(packageFeature),
});
export type Package = z.output<typeof offeredPackage>;

/** A package that somebody holds. `id` is the package's, and the limits are those granted. */
const activePackage = offeredPackage.extend({
  subscription_id: id,
  start_date: timestamp,
  end_date: timestamp,
  features: z.array(
    packageFeature.extend({ used_limit: z.int(), total_limit: z.int().nullable() }),
  ),
});
export type ActivePackage = z.output<typeof activePackage>;

export const getPackages = defineOperation({
  method: 'GET',
  path: 'get-package',
  summary: 'The packages on offer, cheapest first, and those that the caller holds now',
  access: 'public',
  personal: true,
  tags: ['packages', 'entitlements'],
  reply: { data: z.array(offeredPackage), active_packages: z.array(activePackage) },
});

export const claimFreePackage = defineOperation({
  method: 'POST',
  path: 'assign_package',
  summary: 'Take a free package. Refuses with `package_not_free` or `package_already_active`',
  tags: ['entitlements', 'transactions'],
  input: { package_id: id },
  reply: { data: activePackage },
});

const entitlement = z.object({
  package_available: z.boolean(),
  feature_available: z.boolean(),
  limit_available: z.boolean(),
});
export type Entitlement = z.output<typeof entitlement>;

export const checkPackageLimit = defineOperation({
  method: 'GET',
  path: 'check-package-limit',
  summary: "Whether the caller's packages allow a feature now",
  tags: ['entitlements'],
  input: { type: z.enum(PACKAGE_FEATURES) },
  reply: { data: entitlement },
});

const CENTURY_IN_HOURS = 100 * 365 * 24;

export const createPackage = defineOperation({
  method: 'POST',
  path: 'admin/packages',
  summary: 'Offer a new package. A price of 0 makes it free; `duration` is in hours',
  access: ['finance'],
  tags: ['packages'],
  input: {
    name: requiredText(60),
    price: money,
    duration: z.int32().min(1).max(CENTURY_IN_HOURS),
    /** A feature without a limit is unlimited. */
    features: z
      .array(z.object({ type: z.enum(PACKAGE_FEATURES), limit: z.int32().min(1).nullish() }))
      .min(1),
  },
  reply: { data: offeredPackage },
});

export const grantPackageToUser = defineOperation({
  method: 'POST',
  path: 'admin/subscriptions',
  summary: 'Give somebody a package, free or paid, at no charge',
  access: ['finance'],
  tags: ['entitlements', 'transactions'],
  input: { user_id: id, package_id: id },
  reply: { data: activePackage },
});
