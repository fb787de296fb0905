import type { startPayment } from '@terrace/contracts/payments/checkout';
import { toMajorUnits } from '@terrace/contracts/rules/money';
import { type GatewayName, paymentPath } from '@terrace/contracts/rules/payments';
import { withLanguage } from '@terrace/contracts/rules/routes';
import { jsonb } from '@terrace/infra/database/json';
import { Refusal } from '@terrace/infra/refusal';
import { sql } from 'kysely';
import type { Database } from '../../../core/database.ts';
import type { Call, RequestContext } from '../../../core/feature.ts';
import { lockUser } from '../../accounts/lock-user.ts';
import type { User } from '../../accounts/tables.ts';
import { type PackageRow, termsOf } from '../../entitlements/terms.ts';
import { readBilling } from '../billing.ts';
import { connectGateway, findGateway, PROVIDERS } from '../gateways/connections.ts';
import { GatewayError } from '../gateways/gateway.ts';
import { nextLookUp, tryLookUp } from '../ledger/look-up.ts';
import { movePayment } from '../ledger/move-payment.ts';
import { recordTransaction } from '../ledger/record.ts';
import type { PaymentRow } from '../tables.ts';
import { findOffer, methodsFor } from './methods.ts';

export type Buyer = RequestContext & { user: User };
type Wish = Call<typeof startPayment>['input'];

const HOUR_MS = 3_600_000;
const ONLINE_CHECKOUT_HOURS = 24;

/** Providers' pages expire, so an older checkout is not offered again. */
const REUSE_MINUTES = 20;

const inHours = (hours: number) => new Date(Date.now() + hours * HOUR_MS);

export const transferDeadline = async (db: Database) =>
  inHours((await readBilling(db)).bank_transfer_days * 24);

async function checkWish(call: Buyer, offer: PackageRow, { method, shown }: Wish) {
  const { price_minor, currency } = offer;
  if (
    shown &&
    (shown.currency !== currency || shown.price !== toMajorUnits(price_minor, currency))
  ) {
    throw new Refusal(409, 'price_changed', 'The price has just changed. Please check it first.');
  }
  if (price_minor === 0) {
    throw new Refusal(409, 'package_is_free', 'This package is free, so there is nothing to pay.');
  }
  const methods = await methodsFor(call, offer);
  if (methods.length === 0)
    throw new Refusal(409, 'no_payment_method', 'No payment method is enabled.');
  if (!methods.includes(method)) {
    throw new Refusal(
      409,
      'method_not_enabled',
      'This way to pay is not available. Choose another.',
    );
  }
}

/** A buyer's pending payments for this package, on its present terms. */
const pendingFor = (db: Database, userId: number, offer: PackageRow) =>
  db
    .selectFrom('transactions')
    .selectAll()
    .where((row) => row.and({ user_id: userId, package_id: offer.id, status: 'pending' }))
    .where('terms', '=', jsonb(termsOf(offer)))
    .where('expires_at', '>', sql<Date>`now()`)
    .orderBy('id', 'desc');

async function openTransfer({ db, user }: Buyer, offer: PackageRow) {
  const expires_at = await transferDeadline(db);
  return db.transaction().execute(async (transaction) => {
    await lockUser(transaction, user.id);
    const open = await pendingFor(transaction, user.id, offer)
      .where('type', '=', 'bank transfer')
      .executeTakeFirst();
    const columns = { user_id: user.id, type: 'bank transfer', status: 'pending' } as const;
    return open ?? recordTransaction(transaction, offer, { ...columns, expires_at });
  });
}

async function returnAddresses({ db, settings, origin }: Buyer, id: number, wish: Wish) {
  const languages = await db.selectFrom('languages').select('code').execute();
  const language = languages.find(({ code }) => code === wish.language)?.code;
  const site = { ...settings, languages };
  const page = origin + withLanguage(paymentPath(id), language ?? site.default_language, site);
  const withOutcome = (outcome: string) =>
    `${page}?${new URLSearchParams({ outcome, ...(wish.next && { next: wish.next }) }).toString()}`;
  return { returnUrl: withOutcome('returned'), cancelUrl: withOutcome('cancelled') };
}

async function startAtProvider(call: Buyer, name: GatewayName, payment: PaymentRow, wish: Wish) {
  const { user, settings } = call;
  try {
    const gateway = await connectGateway(call, name);
    const { orderId, checkout } = await gateway.start({
      reference: payment.reference,
      money: { minor: payment.amount_minor, currency: payment.currency },
      description: payment.terms.name,
      siteName: settings.company_name,
      buyer: { name: user.name, email: user.email ?? '' },
      ...(await returnAddresses(call, payment.id, wish)),
    });
    return await movePayment(call, payment.id, () => ({
      status: 'pending',
      failure: null,
      gateway_order_id: orderId,
      sealed_checkout: call.vault.seal(checkout),
      look_up_at: nextLookUp(payment.created_at, 'pending'),
    }));
  } catch (error) {
    if (!(error instanceof GatewayError)) throw error;
    const message = 'The payment could not be started, and nothing was charged. Please try again.';
    throw new Refusal(424, 'checkout_unavailable', message);
  }
}

async function openOnline(call: Buyer, name: GatewayName, offer: PackageRow, wish: Wish) {
  const { db, user } = call;
  if (PROVIDERS[name].needsEmail && !user.email) {
    const message = 'This way to pay needs an email address. Add one to your account first.';
    throw new Refusal(409, 'payment_needs_email', message);
  }
  const open = await pendingFor(db, user.id, offer)
    .where('gateway', '=', name)
    .where('created_at', '>', inHours(-REUSE_MINUTES / 60))
    .executeTakeFirst();
  // It may have been paid without our hearing of it yet, and must then not be paid again.
  const earlier = open && ((await tryLookUp(call, open)) ?? open);
  if (earlier?.status === 'pending' || earlier?.status === 'success') return earlier;

  // It counts as failed until the provider has taken it on, which a crash in between leaves true.
  const payment = await recordTransaction(db, offer, {
    user_id: user.id,
    type: 'online payment',
    status: 'failed',
    failure: 'unavailable',
    gateway: name,
    is_test: !(await findGateway(db, name))?.is_live,
    expires_at: inHours(ONLINE_CHECKOUT_HOURS),
  });
  return startAtProvider(call, name, payment, wish);
}

/** Begins a payment at the package's price, or returns the one that the buyer already has open. */
export async function openCheckout(call: Buyer, wish: Wish): Promise<PaymentRow> {
  const offer = await findOffer(call.db, wish.package_id);
  await checkWish(call, offer, wish);
  return wish.method === 'bank_transfer'
    ? openTransfer(call, offer)
    : openOnline(call, wish.method, offer, wish);
}
