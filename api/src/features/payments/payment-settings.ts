import {
  getPaymentSettings,
  type PaymentSetting,
} from '@terrace/contracts/payments/payment-settings';
import { implement } from '../../core/feature.ts';

const METHODS = [
  'stripe_gateway',
  'paypal_gateway',
  'paystack_gateway',
  'flutterwave_status',
  'bank_transfer_status',
] as const;

const PUBLIC_KEYS = ['stripe_publishable_key', 'paystack_public_key'] as const;

export const getPaymentSettingsRoute = implement(getPaymentSettings, async ({ settings }) => {
  const data: PaymentSetting[] = [
    // This server takes no payments, so a public key alone must not switch a method on.
    ...METHODS.map((type) => ({ type, data: '0' })),
    ...PUBLIC_KEYS.map((type) => ({ type, data: settings[type] })),
  ];
  return { data };
});
