import { getPaymentMethods } from '@terrace/contracts/payments/checkout';
import { getPaymentSettings } from '@terrace/contracts/payments/payment-settings';
import type { ContentSource } from '@terrace/contracts/platform/settings';
import type { PaymentMethod } from '@terrace/contracts/rules/payments';
import { notFound } from '@terrace/infra/refusal';
import type { Database } from '../../../core/database.ts';
import { implement, type RequestContext } from '../../../core/feature.ts';
import { findPackage, type PackageRow } from '../../entitlements/terms.ts';
import { readBilling } from '../billing.ts';
import { canCharge, enabledGateways } from '../gateways/connections.ts';

async function enabledMethods(call: RequestContext): Promise<PaymentMethod[]> {
  const gateways = (await enabledGateways(call)).map(({ name }) => name);
  const { bank_transfer_enabled } = await readBilling(call.db);
  const takesTransfers = bank_transfer_enabled && call.settings.bank_details.length > 0;
  return takesTransfers ? [...gateways, 'bank_transfer'] : gateways;
}

export async function methodsFor(call: RequestContext, { price_minor, currency }: PackageRow) {
  return (await enabledMethods(call)).filter(
    (method) => method === 'bank_transfer' || canCharge(method, { minor: price_minor, currency }),
  );
}

export async function findOffer(db: Database, id: number) {
  const offer = await findPackage(db, id);
  if (!offer?.is_active) throw notFound('This package');
  return offer;
}

export const getPaymentMethodsRoute = implement(getPaymentMethods, async (call) => ({
  data: await methodsFor(call, await findOffer(call.db, call.input.package_id)),
}));

const SWITCHES = [
  ['stripe', 'stripe_gateway'],
  ['paypal', 'paypal_gateway'],
  ['paystack', 'paystack_gateway'],
  ['flutterwave', 'flutterwave_status'],
  ['bank_transfer', 'bank_transfer_status'],
] as const;

const PUBLIC_KEYS = ['stripe_publishable_key', 'paystack_public_key'] as const;

export const getPaymentSettingsRoute = implement(getPaymentSettings, async (call) => {
  const enabled = await enabledMethods(call);
  return {
    data: [
      ...SWITCHES.map(([method, type]) => ({ type, data: enabled.includes(method) ? '1' : '0' })),
      ...PUBLIC_KEYS.map((type) => ({ type, data: call.settings[type] })),
    ],
  };
});

const STRIPE_SCRIPTS = ['https://js.stripe.com', 'https://*.js.stripe.com'];

/** The other providers have pages of their own, so only Stripe runs inside ours. */
export function checkoutSources({ settings }: RequestContext): ContentSource[] {
  if (!settings.stripe_publishable_key) return [];
  const allow = (directive: ContentSource['directive'], origins: string[]) =>
    origins.map((origin) => ({ directive, origin }));
  return [
    ...allow('script-src', STRIPE_SCRIPTS),
    // The last is for 3-D Secure.
    ...allow('frame-src', [...STRIPE_SCRIPTS, 'https://hooks.stripe.com']),
    ...allow('connect-src', ['https://api.stripe.com']),
  ];
}
