import type { Feature } from '../../core/feature.ts';
import { claimFreePackageRoute, grantPackageRoute } from './free-grants.ts';
import { checkPackageLimitRoute, createPackageRoute, getPackagesRoute } from './packages.ts';
import { getPaymentSettingsRoute } from './payment-settings.ts';
import { getTransactionsRoute } from './transactions.ts';

export const payments: Feature = {
  name: 'payments',
  routes: [
    getPackagesRoute,
    checkPackageLimitRoute,
    createPackageRoute,
    claimFreePackageRoute,
    grantPackageRoute,
    getTransactionsRoute,
    getPaymentSettingsRoute,
  ],
};
