import { defineRemote } from '@terrace/contracts/core/manifest';
import labels from './labels/en.json' with { type: 'json' };
import { PACKAGES_PATH, SUBSCRIPTION_PATH, TRANSACTIONS_PATH } from './paths.ts';

export default defineRemote({
  name: 'payments',
  labels,
  routes: [
    { path: PACKAGES_PATH, page: './packages/packages-page.tsx' },
    { path: SUBSCRIPTION_PATH, page: './subscription/subscription-page.tsx', access: 'user' },
    { path: TRANSACTIONS_PATH, page: './transactions/transactions-page.tsx', access: 'user' },
    { path: '/user/payments/:id', page: './payment/payment-page.tsx', access: 'user' },
    { path: '/user/receipts/:id', page: './receipt/receipt-page.tsx', access: 'user' },
  ],
  menu: [
    { area: 'main', label: 'packages.menu', href: PACKAGES_PATH, order: 60 },
    {
      area: 'account',
      label: 'subscription.menu',
      href: SUBSCRIPTION_PATH,
      icon: 'package',
      order: 70,
      access: 'user',
    },
    {
      area: 'account',
      label: 'transactions.menu',
      href: TRANSACTIONS_PATH,
      covers: ['/user/payments/:id', '/user/receipts/:id'],
      icon: 'card',
      order: 80,
      access: 'user',
    },
  ],
});
