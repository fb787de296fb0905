import { after } from '../../platform/facts.ts';
import type { Feature } from '../../platform/feature.ts';
import { accountDeleted } from '../../platform/identity/facts.ts';
import { bankReceiptFolder, serveBankReceipts } from './bank/receipt-files.ts';
import { reopenPaymentRoute, reopenTransferRoute } from './bank/reopen.ts';
import {
  approveBankReceiptRoute,
  listBankReceiptsRoute,
  rejectBankReceiptRoute,
} from './bank/review.ts';
import { initiateBankTransferRoute, uploadBankReceiptRoute } from './bank/send-receipt.ts';
import { getBillingRoute, updateBillingRoute } from './billing.ts';
import { exportTransactionsRoute } from './books/export.ts';
import {
  getTransactionsRoute,
  listTransactionsRoute,
  lookUpTransactionRoute,
} from './books/routes.ts';
import {
  checkoutSources,
  getPaymentMethodsRoute,
  getPaymentSettingsRoute,
} from './checkout/methods.ts';
import { checkoutRoutes } from './checkout/routes.ts';
import { checkCouponsAreFree, convertCoupons } from './coupons/currency.ts';
import { checkCouponRoute, couponStaffRoutes } from './coupons/routes.ts';
import { readGatewayConfig } from './gateways/gateway-config.ts';
import {
  listGatewaysRoute,
  removeGatewayRoute,
  saveGatewayRoute,
  testGatewayRoute,
} from './gateways/set-up.ts';
import { serveWebhooks } from './gateways/webhooks.ts';
import { billingDetailsRoutes } from './invoices/billing-details.ts';
import { detachPayments } from './ledger/deleted-buyers.ts';
import { getReceiptRoute } from './ledger/receipts.ts';
import { reconcileWorker } from './ledger/reconcile.ts';
import { refundTransactionRoute, refundUndeliveredWorker } from './ledger/refunds.ts';
import { endingWarningsWorker } from './packages/ending-warnings.ts';
import { claimFreePackageRoute, grantPackageRoute } from './packages/free-grants.ts';
import {
  createPackageRoute,
  deletePackageRoute,
  listPackagesRoute,
  updatePackageRoute,
} from './packages/manage-packages.ts';
import { checkPackageLimitRoute, getPackagesRoute } from './packages/offers.ts';
import { endSubscriptionRoute, listSubscriptionsRoute } from './packages/subscriptions.ts';
import { paymentData } from './personal-data.ts';
import { getRenewalsRoute, renewalMemberRoutes } from './renewals/member-routes.ts';
import { renewalStaffRoutes } from './renewals/staff-routes.ts';
import { cancelRenewalOfDeactivated, endRenewalsOfDeleted } from './renewals/stopping.ts';
import { renewalWorkers } from './renewals/sync.ts';
import { setupSteps } from './setup-steps.ts';
import { inSharedAccounts } from '../../platform/identity/shared-accounts/posts.ts';

export const feature: Feature = {
  name: 'payments',
  folder: new URL('.', import.meta.url),
  routes: [
    getPackagesRoute,
    checkPackageLimitRoute,
    getRenewalsRoute,

    getPaymentSettingsRoute,
    ...inSharedAccounts('managers', [
      claimFreePackageRoute,
      getPaymentMethodsRoute,
      ...checkoutRoutes,
      initiateBankTransferRoute,
      uploadBankReceiptRoute,
      reopenPaymentRoute,
      getTransactionsRoute,
      getReceiptRoute,
      checkCouponRoute,
      ...billingDetailsRoutes,
      ...renewalMemberRoutes,
    ]),

    listPackagesRoute,
    createPackageRoute,
    updatePackageRoute,
    deletePackageRoute,
    listSubscriptionsRoute,
    grantPackageRoute,
    endSubscriptionRoute,
    ...renewalStaffRoutes,
    ...couponStaffRoutes,

    listTransactionsRoute,
    exportTransactionsRoute,
    lookUpTransactionRoute,
    refundTransactionRoute,
    reopenTransferRoute,
    listBankReceiptsRoute,
    approveBankReceiptRoute,
    rejectBankReceiptRoute,

    getBillingRoute,
    updateBillingRoute,
    listGatewaysRoute,
    saveGatewayRoute,
    testGatewayRoute,
    removeGatewayRoute,
  ],
  workers: [reconcileWorker, refundUndeliveredWorker, endingWarningsWorker, ...renewalWorkers],
  registerRaw: serveBankReceipts,
  registerRoot: serveWebhooks,
  checkConfig: readGatewayConfig,
  contentSources: checkoutSources,
  listeners: [
    detachPayments,
    endRenewalsOfDeleted,
    cancelRenewalOfDeactivated,
    convertCoupons,
    checkCouponsAreFree,
    after(accountDeleted, 'remove-bank-receipts', ({ userId }, { files }) =>
      files.remove(bankReceiptFolder(userId)),
    ),
  ],
  setupSteps,
  terms: [
    'select name from packages',
    "select jsonb_array_elements(value) ->> 'title' from settings where name = 'bank_details'",
  ],
  personalData: paymentData,
  auditNames: { ofTheSite: { coupons: ['coupons', 'code'] } },
};
