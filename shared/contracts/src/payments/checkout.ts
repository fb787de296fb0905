import { z } from 'zod';
import { id, money, text } from '../core/fields.ts';
import { defineOperation } from '../core/operation.ts';
import { PAYMENT_METHODS } from '../rules/payments.ts';
import { isSitePath } from '../rules/routes.ts';
import { transaction } from './transactions.ts';

const CHECKOUTS_A_MINUTE = 60;

export const getPaymentMethods = defineOperation({
  method: 'GET',
  path: 'packages/:package_id/payment-methods',
  summary: 'The ways to pay that are on and can charge the price of this package',
  tags: ['settings', 'packages'],
  input: { package_id: id },
  reply: { data: z.array(z.enum(PAYMENT_METHODS)) },
});

const payment = transaction.extend({
  /** The provider's page, while the payment can be made there; otherwise `""`. */
  checkout_url: z.string(),
  /** For Stripe's Payment Element, while the payment can be made with it; otherwise `""`. */
  client_secret: z.string(),
  /** The provider has the payment, and has not yet said how it ended. */
  is_processing: z.boolean(),
});
export type Payment = z.output<typeof payment>;

export const startPayment = defineOperation({
  method: 'POST',
  path: 'payments',
  summary: 'Begin paying for a package. A repeat returns the checkout that is still open',
  tags: ['transactions'],
  rateLimit: CHECKOUTS_A_MINUTE,
  input: {
    package_id: id,
    method: z.enum(PAYMENT_METHODS),
    /** What the buyer was shown. It sets nothing: any other price is refused with `price_changed`. */
    shown: z.object({ price: money, currency: text(3) }).optional(),
    /** The language to come back in, and the page to go on to once it is paid. */
    language: text(20).optional(),
    next: text(500).refine(isSitePath, 'Give a path on this site.').optional(),
  },
  reply: { data: payment },
});

export const getPayment = defineOperation({
  method: 'GET',
  path: 'payments/:id',
  summary: "One of the caller's payments",
  tags: ['transactions'],
  input: { id },
  reply: { data: payment },
});

export const confirmPayment = defineOperation({
  method: 'POST',
  path: 'payments/:id/confirm',
  summary: 'Have the server ask the provider how a payment stands, and act on the answer',
  tags: ['transactions'],
  rateLimit: 120,
  // Somebody who has paid must get their package, even if the site has become read-only meanwhile.
  allowedInDemoMode: true,
  input: { id },
  reply: { data: payment },
});

export const abandonPayment = defineOperation({
  method: 'POST',
  path: 'payment-transaction-fail',
  summary: 'Give up on a pending payment. If money has arrived, or does later, it still succeeds',
  tags: ['transactions'],
  rateLimit: CHECKOUTS_A_MINUTE,
  input: { payment_transaction_id: id },
  reply: { data: payment },
});

export const uploadBankReceipt = defineOperation({
  method: 'POST',
  path: 'upload-bank-receipt-file',
  summary: 'Send the receipt of a bank transfer for review, or a new one after a rejection',
  tags: ['transactions'],
  rateLimit: CHECKOUTS_A_MINUTE,
  input: { payment_transaction_id: id, file: z.file() },
  reply: { data: payment },
});

export const initiateBankTransfer = defineOperation({
  method: 'POST',
  path: 'initiate-bank-transfer',
  summary: 'Begin a bank transfer and send its receipt in one call',
  tags: ['transactions'],
  rateLimit: CHECKOUTS_A_MINUTE,
  input: { package_id: id, file: z.file() },
  reply: { data: payment },
});

export const createPaymentIntent = defineOperation({
  method: 'POST',
  path: 'create-payment-intent',
  summary: 'Begin paying by Stripe or Paystack; without `payment_method`, the first that is on',
  tags: ['transactions'],
  rateLimit: CHECKOUTS_A_MINUTE,
  input: { package_id: id, payment_method: z.enum(['stripe', 'paystack']).optional() },
  reply: {
    data: z.object({
      payment_intent: z.object({
        id: z.string(),
        amount: money,
        currency: z.string(),
        status: z.string(),
        payment_transaction_id: id,
        payment_gateway_response: z.object({
          client_secret: z.string().optional(),
          data: z.object({ authorization_url: z.string(), reference: z.string() }).optional(),
        }),
      }),
    }),
  },
});

const hostedCheckout = z.object({
  payment_transaction_id: id,
  data: z.object({ link: z.string() }),
});

export const payByPaypal = defineOperation({
  method: 'GET',
  path: 'paypal',
  summary: "Begin paying by PayPal. The price is the package's, whatever `amount` is sent",
  allowedInDemoMode: false,
  rateLimit: CHECKOUTS_A_MINUTE,
  input: { package_id: id },
  reply: { data: hostedCheckout },
});

export const payByFlutterwave = defineOperation({
  method: 'POST',
  path: 'flutterwave',
  summary: 'Begin paying by Flutterwave',
  tags: ['transactions'],
  rateLimit: CHECKOUTS_A_MINUTE,
  input: { package_id: id },
  reply: { data: hostedCheckout },
});
