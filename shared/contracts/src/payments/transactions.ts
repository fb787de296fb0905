import { z } from 'zod';
import { id, listOf, money, paging, timestamp } from '../core/fields.ts';
import { defineOperation } from '../core/operation.ts';
import { PAYMENT_STATUSES, PAYMENT_TYPES } from '../rules/payments.ts';

const transaction = z.object({
  id,
  package: z.object({ id, name: z.string(), price: money }),
  amount: money,
  currency: z.string(),
  /** `""` when no gateway took part. */
  payment_gateway: z.string(),
  payment_type: z.enum(PAYMENT_TYPES),
  payment_status: z.enum(PAYMENT_STATUSES),
  reject_reason: z.string(),
  created_at: timestamp,
});
export type Transaction = z.output<typeof transaction>;

export const getTransactions = defineOperation({
  method: 'GET',
  path: 'get_payment_details',
  summary: "The caller's transactions, newest first",
  tags: ['transactions'],
  input: { payment_type: z.enum(PAYMENT_TYPES).optional(), ...paging },
  reply: listOf(transaction),
});
