import type { Feature } from '../../core/feature.ts';
import { serveBankReceipts } from './bank/receipt-files.ts';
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
import { readGatewayConfig } from './gateways/gateway-config.ts';
import {
  listGatewaysRoute,
  removeGatewayRoute,
  saveGatewayRoute,
  testGatewayRoute,
} from './gateways/set-up.ts';
import { serveWebhooks } from './gateways/webhooks.ts';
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

export const payments: Feature = {
  name: 'payments',
  routes: [
    getPackagesRoute,
    checkPackageLimitRoute,
    claimFreePackageRoute,

    getPaymentSettingsRoute,
    getPaymentMethodsRoute,
    ...checkoutRoutes,
    initiateBankTransferRoute,
    uploadBankReceiptRoute,
    getTransactionsRoute,
    getReceiptRoute,

    listPackagesRoute,
    createPackageRoute,
    updatePackageRoute,
    deletePackageRoute,
    listSubscriptionsRoute,
    grantPackageRoute,
    endSubscriptionRoute,

    listTransactionsRoute,
    exportTransactionsRoute,
    lookUpTransactionRoute,
    refundTransactionRoute,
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
  workers: [reconcileWorker, refundUndeliveredWorker, endingWarningsWorker],
  registerRaw: serveBankReceipts,
  registerRoot: serveWebhooks,
  checkConfig: readGatewayConfig,
  contentSources: checkoutSources,
};
