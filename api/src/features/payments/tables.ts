import type { PaymentStatus, PaymentType } from '@terrace/contracts/rules/payments';
import type { Generated } from 'kysely';

export interface PaymentTables {
  transactions: {
    id: Generated<number>;
    user_id: number | null;
    package_id: number;
    /** What it bought, once it has succeeded. */
    subscription_id: number | null;
    /** The member of staff who gave the package away, if one did. */
    granted_by: number | null;
    amount_minor: number;
    currency: string;
    type: PaymentType;
    gateway: string | null;
    status: PaymentStatus;
    reject_reason: string | null;
    created_at: Generated<Date>;
  };
}
