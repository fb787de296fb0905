import {
  type Answer,
  type Books,
  type Dialect,
  type FakePayment,
  refundedOf,
} from './fake-gateway.ts';

const KEYS = {
  secret_key: 'FLWSECK_TEST-fakeFlutterwaveSecret-X',
  webhook_secret: 'fake-flutterwave-secret-hash',
};

const STATUSES = { declined: 'failed', processing: 'pending', paid: 'successful' };
const DISPUTES = { open: 'initiated', won: 'won', lost: 'lost' };

const ok = (data: object): Answer => [200, { status: 'success', message: 'Done', data }];
const refusal = (status: number, message: string): Answer => [
  status,
  { status: 'error', message, data: null },
];

const flwRef = ({ number }: FakePayment) => `FLW-MOCK-${number}`;

const chargeOf = (payment: FakePayment) => ({
  id: payment.number,
  tx_ref: payment.reference,
  flw_ref: flwRef(payment),
  amount: payment.amount,
  currency: payment.currency,
  status: STATUSES[payment.state],
  created_at: new Date().toISOString(),
});

/** Flutterwave Standard, on the v3 API. */
export function flutterwave({ payments, open, demand }: Books): Dialect {
  function readJson({ headers, body }) {
    demand(headers['content-type'] === 'application/json', 'bodies are JSON');
    const fields = JSON.parse(body);
    demand(/^\d+(\.\d\d?)?$/.test(fields.amount), 'amount is in major units');
    return fields;
  }
  const numbered = (id: string) => payments.find(({ number }) => String(number) === id);

  return {
    name: 'flutterwave',
    keys: KEYS,
    turnAway: ({ headers: { authorization } }) =>
      authorization === `Bearer ${KEYS.secret_key}`
        ? undefined
        : refusal(401, `Invalid authorization key ${authorization}`),
    routes: {
      'POST /v3/payments'(request) {
        const { tx_ref: reference, amount, currency, redirect_url, customer } = readJson(request);
        demand(reference && reference.length <= 100, 'tx_ref is required');
        demand(URL.canParse(redirect_url), 'redirect_url is required');
        demand(/^\S+@\S+$/.test(customer.email), 'customer.email is required');
        return ok({ link: open({ reference, amount, currency, returnUrl: redirect_url }).page });
      },
      'GET /v3/transactions/verify_by_reference'({ query }) {
        const payment = payments.find(({ reference }) => reference === query.get('tx_ref'));
        return payment && payment.state !== 'waiting'
          ? ok(chargeOf(payment))
          : refusal(400, 'No transaction was found for this id');
      },
      'POST /v3/transactions/*/refund'(request) {
        const [payment, { amount }] = [numbered(request.id), readJson(request)];
        if (amount - (payment.amount - refundedOf(payment)) > 1e-6) {
          return refusal(400, 'Amount should be less than the transaction amount');
        }
        payment.refunds.push(amount);
        return ok({ id: 1, tx_id: payment.number, amount_refunded: amount, status: 'completed' });
      },
      'GET /v3/refunds'({ query }) {
        demand(/^\d{4}-\d\d-\d\d$/.test(query.get('to')), 'the default period ends in the past');
        const { number: tx_id, refunds } = numbered(query.get('id'));
        return ok(
          refunds.map((amount) => ({ tx_id, amount_refunded: amount, status: 'completed' })),
        );
      },
      'GET /v3/chargebacks'({ query }) {
        const { number, reference, dispute } = payments.find(
          (one) => flwRef(one) === query.get('flw_ref'),
        );
        const chargeback = { transaction_id: number, tx_ref: reference, status: DISPUTES[dispute] };
        return ok(dispute ? [chargeback] : []);
      },
      'GET /v3/balances': () => ok([]),
    },
    event: (payment, kind) =>
      ({
        paid: { event: 'charge.completed', data: chargeOf({ ...payment, state: 'paid' }) },
        declined: { event: 'charge.completed', data: chargeOf({ ...payment, state: 'declined' }) },
        refunded: { id: 1, TransactionId: payment.number, status: 'completed' },
        disputed: { event: 'chargeback.initiated', data: { id: 1, flw_ref: flwRef(payment) } },
      })[kind],
    sign: (_body, isForged) => ({ 'verif-hash': isForged ? 'a guess' : KEYS.webhook_secret }),
    returnQuery: ({ reference, state }, choice) => ({
      status: choice === 'cancel' ? 'cancelled' : STATUSES[state],
      tx_ref: reference,
    }),
  };
}
