import { z } from 'zod';
import { defineOperation } from '../core/operation.ts';

const paymentSetting = z.object({
  type: z.enum([
    'stripe_gateway',
    'paypal_gateway',
    'paystack_gateway',
    'flutterwave_status',
    'bank_transfer_status',
    'stripe_publishable_key',
    'paystack_public_key',
  ]),
  /** A public key, or `"1"` for a method that is on and `"0"` for one that is off. */
  data: z.string(),
});
export type PaymentSetting = z.output<typeof paymentSetting>;

export const getPaymentSettings = defineOperation({
  method: 'GET',
  path: 'get_payment_settings',
  summary: 'Which ways to pay are on, and their public keys',
  tags: ['settings'],
  reply: { data: z.array(paymentSetting) },
});
