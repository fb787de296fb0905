import { getPaymentMethods, startPayment } from '@terrace/contracts/payments/checkout';
import type { Package } from '@terrace/contracts/payments/packages';
import { type PaymentMethod, paymentPath } from '@terrace/contracts/rules/payments';
import { navigate, useCall, useFormat, useLanguage, useQuery, useRefresh } from '@terrace/sdk';
import { ButtonLink } from '@terrace/ui/button';
import { Dialog } from '@terrace/ui/dialog';
import { Form, type FormValues, SubmitButton } from '@terrace/ui/form';
import { Stack } from '@terrace/ui/layout';
import { Notice } from '@terrace/ui/notice';
import { QueryState } from '@terrace/ui/query-state';
import { CreditCard, Landmark, Smartphone, Wallet } from 'lucide-react';
import { useLabels } from '../labels/use-labels.ts';
import styles from './checkout.module.css';
import { useNext } from './use-next.ts';

const ICONS = {
  stripe: CreditCard,
  paypal: Wallet,
  paystack: Smartphone,
  flutterwave: Smartphone,
  bank_transfer: Landmark,
};

function MethodForm({ offer, methods }: { offer: Package; methods: PaymentMethod[] }) {
  const label = useLabels();
  const call = useCall();
  const refresh = useRefresh();
  const { code: language } = useLanguage();
  const { next, withNext } = useNext();

  async function start(values: FormValues) {
    const method = methods.find((offered) => offered === values.text('method'));
    if (!method) return;
    const shown = { price: offer.price, currency: offer.currency };
    const input = { package_id: offer.id, method, shown, language, next };
    const { data } = await call(startPayment, input).catch((error: unknown) => {
      // The price or the ways to pay may be what has changed.
      refresh('packages');
      throw error;
    });
    if (data.checkout_url && !data.is_processing) location.assign(data.checkout_url);
    else navigate(withNext(paymentPath(data.id)));
  }

  return (
    <Form onSubmit={start}>
      <fieldset className={styles.methods}>
        <legend>{label('checkout.how')}</legend>
        {methods.map((method, index) => {
          const Icon = ICONS[method];
          return (
            <label key={method}>
              <input type="radio" name="method" value={method} defaultChecked={index === 0} />
              <strong>{label(`method.${method}`)}</strong>
              <span>{label(`method.${method}.hint`)}</span>
              <Icon size={22} />
            </label>
          );
        })}
      </fieldset>
      <SubmitButton block>{label('checkout.continue')}</SubmitButton>
    </Form>
  );
}

interface CheckoutDialogProps {
  offer: Package;
  isHeld: boolean;
  onClose: () => void;
}

export default function CheckoutDialog({ offer, isHeld, onClose }: CheckoutDialogProps) {
  const label = useLabels();
  const format = useFormat();
  const methods = useQuery(getPaymentMethods, { package_id: offer.id });
  const terms = { amount: format.amount(offer.price), duration: format.duration(offer.duration) };
  return (
    <Dialog title={label('checkout.title', { name: offer.name })} onClose={onClose}>
      <Stack>
        <div>
          <p className={styles.summary}>{label('checkout.summary', terms)}</p>
          <p className={styles.note}>{label(isHeld ? 'checkout.addsTime' : 'checkout.once')}</p>
        </div>
        <QueryState query={methods}>
          {({ data }) =>
            data.length > 0 ? (
              <MethodForm offer={offer} methods={data} />
            ) : (
              <>
                <Notice tone="warning">{label('checkout.noMethod')}</Notice>
                <ButtonLink to="/contact-us" variant="primary">
                  {label('checkout.contact')}
                </ButtonLink>
              </>
            )
          }
        </QueryState>
      </Stack>
    </Dialog>
  );
}
