import { createHmac } from 'node:crypto';
import { type Answer, type Books, type Dialect, refundedOf } from './fake-gateway.ts';

const KEYS = { public_key: 'pk_test_fakePaystack', secret_key: 'sk_test_fakePaystackSecret' };

const STATUSES = {
  waiting: 'abandoned',
  declined: 'failed',
  processing: 'pending',
  paid: 'success',
};
const DISPUTES = {
  open: { status: 'awaiting-merchant-feedback', resolution: null },
  won: { status: 'resolved', resolution: 'declined' },
  lost: { status: 'resolved', resolution: 'merchant-accepted' },
};

const ok = (data: object): Answer => [200, { status: true, message: 'Done', data }];
const refusal = (status: number, message: string): Answer => [status, { status: false, message }];

export function paystack({ payments, open, demand }: Books): Dialect {
  function find(id: string) {
    const payment = payments.find((one) => one.reference === id || String(one.number) === id);
    demand(payment, `no such transaction: ${id}`);
    return payment;
  }
  function readJson({ headers, body }) {
    demand(headers['content-type'] === 'application/json', 'bodies are JSON');
    const fields = JSON.parse(body);
    demand(Number.isInteger(fields.amount) && fields.amount > 0, 'amount is in whole subunits');
    demand(/^(GHS|KES|NGN|USD|XOF|ZAR)$/.test(fields.currency), 'the currency is supported');
    return fields;
  }

  return {
    name: 'paystack',
    keys: KEYS,
    turnAway: ({ headers: { authorization } }) =>
      authorization === `Bearer ${KEYS.secret_key}`
        ? undefined
        : refusal(401, `Invalid key ${authorization}`),
    routes: {
      'POST /transaction/initialize'(request) {
        const { email, amount, currency, reference, callback_url, metadata } = readJson(request);
        demand(/^\S+@\S+$/.test(email), 'email is required');
        demand(/^[a-z\d.=-]+$/i.test(reference), 'a reference has only letters, digits and -.=');
        demand(!payments.some((one) => one.reference === reference), 'a reference is used once');
        const addresses = { returnUrl: callback_url, cancelUrl: metadata?.cancel_action };
        const { page } = open({ reference, amount, currency, ...addresses });
        return ok({ authorization_url: page, access_code: 'code', reference });
      },
      'GET /transaction/verify/*'({ id }) {
        const payment = find(id);
        const { number, reference, amount, currency, state } = payment;
        const status = refundedOf(payment) >= amount ? 'reversed' : STATUSES[state];
        return ok({ id: number, reference, status, amount, requested_amount: amount, currency });
      },
      'POST /refund'(request) {
        const { transaction, amount } = readJson(request);
        const payment = find(String(transaction));
        if (amount > payment.amount - refundedOf(payment)) {
          return refusal(400, 'Total refund amount cannot be more than the transaction amount');
        }
        payment.refunds.push(amount);
        return ok({ id: 1, amount, status: 'pending' });
      },
      // The description gives this list no filter by transaction, so none is heeded.
      'GET /refund'({ query }) {
        const all = payments.flatMap(({ number, refunds }) =>
          refunds.map((amount) => ({ transaction: number, amount, status: 'pending' })),
        );
        const [page, size] = [Number(query.get('page') ?? 1), Number(query.get('perPage') ?? 50)];
        return ok(all.slice((page - 1) * size, page * size));
      },
      'GET /dispute'({ query }) {
        const { number, dispute } = find(query.get('transaction'));
        return ok(dispute ? [{ id: 1, transaction: { id: number }, ...DISPUTES[dispute] }] : []);
      },
      'GET /balance': () => ok([{ currency: 'NGN', balance: 0 }]),
    },
    event({ reference, amount, currency }, kind) {
      // Paystack has no event for a decline, so a test that sends one sends a false success.
      const success = ['charge.success', { reference, amount, currency, status: 'success' }];
      const [event, data] = {
        paid: success,
        declined: success,
        refunded: ['refund.processed', { transaction_reference: reference, status: 'processed' }],
        disputed: ['charge.dispute.create', { id: 1, transaction: { reference } }],
      }[kind];
      return { event, data };
    },
    sign: (body, isForged) => ({
      'x-paystack-signature': createHmac('sha512', isForged ? KEYS.public_key : KEYS.secret_key)
        .update(body)
        .digest('hex'),
    }),
    returnQuery: ({ reference }) => ({ trxref: reference, reference }),
  };
}
