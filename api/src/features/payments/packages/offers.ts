import { checkPackageLimit, getPackages } from '@terrace/contracts/payments/packages';
import { implement } from '../../../core/feature.ts';
import { checkEntitlement } from '../../entitlements/entitlements.ts';
import { selectPackages } from '../../entitlements/terms.ts';
import { presentActivePackages, presentPackage } from './present-package.ts';

export const getPackagesRoute = implement(getPackages, async ({ db, user }) => {
  const offers = await selectPackages(db)
    .where('is_active', '=', true)
    .orderBy('price_minor')
    .orderBy('id')
    .execute();
  return {
    data: offers.map(presentPackage),
    active_packages: user ? await presentActivePackages(db, user.id) : [],
  };
});

export const checkPackageLimitRoute = implement(checkPackageLimit, async ({ db, user, input }) => ({
  data: await checkEntitlement(db, user.id, input.type),
}));
