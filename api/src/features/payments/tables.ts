import type { BillingSettings } from '@terrace/contracts/payments/settings';
import type { Receipt } from '@terrace/contracts/payments/transactions';
import type {
  GatewayName,
  PaymentFailure,
  PaymentType,
  TransactionStatus,
} from '@terrace/contracts/rules/payments';
import type { Generated, Selectable } from 'kysely';
import type { Terms } from '../entitlements/tables.ts';

export interface BankReceipt {
  id: string;
  type: string;
  uploaded_at: string;
}

export interface PaymentTables {
  transactions: {
    id: Generated<number>;
    reference: string;
    user_id: number | null;
    package_id: number;
    terms: Terms;
    /** What it bought, once it has succeeded. */
    subscription_id: number | null;
    /** The member of staff who gave the package away, or approved the transfer. */
    granted_by: number | null;
    amount_minor: number;
    refunded_minor: Generated<number>;
    currency: string;
    type: PaymentType;
    status: TransactionStatus;
    failure: PaymentFailure | null;
    reject_reason: string | null;
    bank_receipt: BankReceipt | null;
    created_at: Generated<Date>;
    /** When an unpaid one is given up. */
    expires_at: Date | null;
    /** When the money arrived. It stays through refunds and disputes. */
    paid_at: Date | null;

    gateway: GatewayName | null;
    is_test: Generated<boolean>;
    is_processing: Generated<boolean>;
    gateway_order_id: string | null;
    gateway_charge_id: string | null;
    /** The provider's page or client secret, until the checkout ends. */
    sealed_checkout: string | null;
    /** Set while a refund is with the provider, so that a second one waits. */
    refund_started_at: Date | null;
    /** Look-ups are numbered, so that a slow answer cannot overwrite a newer one. */
    look_ups_started: Generated<number>;
    look_up_applied: Generated<number>;
    /** When to ask the provider again, in case a webhook is lost. */
    look_up_at: Date | null;
  };
  receipts: { number: number; transaction_id: number; content: Receipt };
  gateways: {
    name: GatewayName;
    is_enabled: boolean;
    is_live: boolean;
    public_key: string;
    sealed_secret_key: string;
    sealed_webhook_secret: string;
  };
  billing_settings: { is_only_row: Generated<boolean>; changed: Partial<BillingSettings> };
}

export type PaymentRow = Selectable<PaymentTables['transactions']>;
