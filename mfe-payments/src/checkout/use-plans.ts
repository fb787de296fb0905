import type { ReplyOf } from '@terrace/contracts/core/operation';
import type { getPaymentMethods } from '@terrace/contracts/payments/checkout';
import type { Offer } from '@terrace/contracts/payments/packages';
import { useFormat } from '@terrace/sdk';
import { useTerm } from '@terrace/ui/use-term';
import { ArrowLeftRight, Gift, Receipt, RefreshCw } from 'lucide-react';
import { useLabels } from '../labels/use-labels.ts';
import { useRenewalWords } from '../renewal/use-renewal-words.ts';

export type CheckoutOptions = ReplyOf<typeof getPaymentMethods>;

const ICONS = { switch: ArrowLeftRight, trial: Gift, renews: RefreshCw, once: Receipt };
export type Plan = keyof typeof ICONS;

/** The ways to have a package that can renew by itself, likeliest first. */
export function usePlans(offer: Offer, { renewal, trial_days }: CheckoutOptions) {
  const label = useLabels();
  const term = useTerm();
  const format = useFormat();
  const rate = useRenewalWords().rate(offer);
  const canSwitch = renewal?.status !== 'past_due' && renewal?.package.currency === offer.currency;
  const date = renewal?.paid_until ? format.date(renewal.paid_until) : '';
  const plan = (value: Plan, hint: string) => ({
    value,
    title: label(`plan.${value}`),
    hint,
    icon: ICONS[value],
  });
  return [
    ...(canSwitch ? [plan('switch', label('plan.switch.hint', { rate, date }))] : []),
    ...(trial_days > 0
      ? [
          plan(
            'trial',
            label('plan.trial.hint', { rate, duration: format.duration(trial_days * 24) }),
          ),
        ]
      : []),
    plan(
      'renews',
      renewal
        ? label('plan.replaces.hint', { rate, name: term(renewal.package.name) })
        : label('plan.renews.hint', { rate }),
    ),
    plan('once', label('checkout.once')),
  ];
}
