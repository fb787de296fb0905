import type { IncomingHttpHeaders } from 'node:http';
import type { Money } from '../amounts.ts';

export interface Keys {
  publicKey: string;
  secretKey: string;
  webhookSecret: string;
}

export interface Account extends Keys {
  /** The origin of the provider's API. */
  apiUrl: string;
  timeoutMs: number;
}

export interface Order {
  /** Ours, and unique, so it also serves as the idempotency key. */
  reference: string;
  money: Money;
  description: string;
  siteName: string;
  buyer: { name: string; email: string };
  returnUrl: string;
  cancelUrl: string;
}

export interface Unpaid {
  state: 'waiting' | 'processing' | 'declined' | 'cancelled';
}

export interface Paid {
  state: 'paid';
  /** What refunds are made against. */
  chargeId: string;
  received: Money;
  /** Includes refunds that are on their way. */
  refundedMinor: number;
  dispute: DisputeOutcome;
}

/** A dispute that we have won counts as none. */
export type DisputeOutcome = 'none' | 'open' | 'lost';

export type Standing = Unpaid | Paid;

export interface Webhook {
  body: Buffer;
  headers: IncomingHttpHeaders;
}

/** One account with one provider. Amounts are in our minor units; each converts to its own. */
export interface Gateway {
  /** `checkout` is the page to send the buyer to, or Stripe's client secret. */
  start(order: Order): Promise<{ orderId: string; checkout: string }>;
  lookUp(payment: { orderId: string; reference: string }): Promise<Standing>;
  refund(refund: { chargeId: string; money: Money; key: string }): Promise<void>;
  /** The references, orders and charges that it names, or undefined if the provider did not send it. */
  readWebhook(webhook: Webhook): Promise<string[] | undefined>;
  /** Throws unless the provider accepts the keys. */
  testKeys(): Promise<void>;
}

export interface Provider {
  apiUrl: (isLive: boolean) => string;
  /** The keys that it needs, and what each looks like. */
  keyFormats: Partial<Record<keyof Keys, RegExp>>;
  /** Undefined if a key does not say. */
  isLiveKey: (key: string) => boolean | undefined;
  currencies: readonly string[];
  /** Where it cannot charge every amount in a currency: the minor units that it counts in. */
  steps?: Record<string, number>;
  needsEmail: boolean;
  connect(account: Account): Gateway | Promise<Gateway>;
}

/** The provider did not do what was asked. A refusal is certain; otherwise it may have done it. */
export class GatewayError extends Error {
  readonly isRefusal: boolean;

  constructor(message: string, { isRefusal = false } = {}) {
    super(message);
    this.isRefusal = isRefusal;
  }
}

export const worstDispute = (outcomes: DisputeOutcome[]) =>
  (['lost', 'open'] as const).find((outcome) => outcomes.includes(outcome)) ?? 'none';

export const sumOf = (amounts: number[]) => amounts.reduce((sum, amount) => sum + amount, 0);
