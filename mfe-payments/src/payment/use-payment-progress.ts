import { abandonPayment, confirmPayment, type Payment } from '@terrace/contracts/payments/checkout';
import { useCall, useSearch } from '@terrace/sdk';
import { useEffect, useEffectEvent, useRef } from 'react';
import { usePackageGranted } from '../checkout/use-package-granted.ts';

/** Seconds between questions to the server, which after these goes on asking by itself. */
const PAUSES = [0, 2, 3, 5, 10, 15, 30, 60, 60, 120, 300, 600];

/** Follows a payment to its end. The address only says what to ask; the server says what happened. */
export function usePaymentProgress(payment: Payment) {
  const call = useCall();
  const search = useSearch();
  const onGranted = usePackageGranted();
  const { id, status, is_processing } = payment;

  // Flutterwave has one address to return to, and adds a `status` of its own.
  const hasCancelled = [search.get('outcome'), search.get('status')].includes('cancelled');
  const hasReturned = search.has('outcome');
  const isAtProvider = payment.payment_type === 'online payment' && !payment.paid_at;
  const isUndecided =
    status === 'review' || (isAtProvider && (status === 'pending' || hasReturned));

  useEffect(() => {
    if (!isUndecided) return undefined;
    const ask = (round: number) =>
      hasCancelled && round === 0
        ? call(abandonPayment, { payment_transaction_id: id })
        : call(confirmPayment, { id });
    let timer: ReturnType<typeof setTimeout>;
    function plan(round: number) {
      const pause = PAUSES[round];
      if (pause === undefined) return;
      timer = setTimeout(() => {
        // A failed round needs no message, since another follows.
        ask(round).catch(() => {});
        plan(round + 1);
      }, pause * 1000);
    }
    plan(0);
    return () => clearTimeout(timer);
  }, [call, id, isUndecided, hasCancelled, is_processing]);

  // Somebody who only opens an old payment from their history has gained nothing just now.
  const isAwaited = useRef(status !== 'success' || hasReturned || search.has('next'));
  const announce = useEffectEvent(() => onGranted(payment.package));
  useEffect(() => {
    if (status !== 'success' || !isAwaited.current) return;
    isAwaited.current = false;
    announce();
  }, [status]);

  return { hasReturned };
}
