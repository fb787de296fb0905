import { listBankReceipts } from '@terrace/contracts/payments/books';
import { useQuery } from '@terrace/sdk';
import {
  ArrowLeftRight,
  CalendarClock,
  CreditCard,
  Landmark,
  Package,
  ReceiptText,
} from 'lucide-react';
import type { ConsoleEntry } from '../console/entry.ts';

const roles = ['finance'] as const;

const useWaitingReceipts = () => useQuery(listBankReceipts, { limit: 1 }).reply?.total;

export const moneyEntries: ConsoleEntry[] = [
  {
    path: '/admin/bank-receipts',
    page: () => import('./bank-receipts-page.tsx'),
    roles,
    menu: {
      group: 'queues',
      label: 'receipts.title',
      icon: ReceiptText,
      useWaiting: useWaitingReceipts,
    },
  },
  {
    path: '/admin/packages',
    page: () => import('./packages-page.tsx'),
    roles,
    menu: { group: 'money', label: 'packages.title', icon: Package },
  },
  {
    path: '/admin/subscriptions',
    page: () => import('./subscriptions-page.tsx'),
    roles,
    menu: { group: 'money', label: 'subscriptions.title', icon: CalendarClock },
  },
  {
    path: '/admin/transactions',
    page: () => import('./transactions-page.tsx'),
    roles,
    menu: { group: 'money', label: 'books.title', icon: ArrowLeftRight },
  },
  {
    path: '/admin/gateways',
    page: () => import('./gateways-page.tsx'),
    roles,
    menu: { group: 'money', label: 'gateways.title', icon: CreditCard },
  },
  {
    path: '/admin/billing',
    page: () => import('./billing-page.tsx'),
    roles,
    menu: { group: 'money', label: 'billing.title', icon: Landmark },
  },
];
