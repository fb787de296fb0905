import type { Transaction } from '@terrace/contracts/payments/transactions';
import { GATEWAY_TITLES, GATEWAYS } from '@terrace/contracts/rules/payments';
import { writtenAmount } from '@terrace/contracts/rules/written-amount';
import { useFormat, useLanguage, useSettings } from '@terrace/sdk';
import { useLabels } from '../labels/use-labels.ts';

export function useTransactionWords() {
  const label = useLabels();
  const format = useFormat();
  const { code } = useLanguage();
  const { currency_code } = useSettings();
  return {
    /** A payment keeps the currency that it was made in, even if the site's has changed since. */
    sum: (amount: number, currency: string) =>
      currency === currency_code ? format.amount(amount) : writtenAmount(amount, currency, code),
    method({
      payment_gateway,
      payment_type,
    }: Pick<Transaction, 'payment_gateway' | 'payment_type'>) {
      const gateway = GATEWAYS.find((name) => name === payment_gateway);
      return gateway ? GATEWAY_TITLES[gateway] : label(`paymentType.${payment_type}`);
    },
  };
}
