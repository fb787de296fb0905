import { getPaymentMethods } from '@terrace/contracts/payments/checkout';
import type { Offer } from '@terrace/contracts/payments/packages';
import { useFormat, useQuery } from '@terrace/sdk';
import { ButtonLink } from '@terrace/ui/button';
import { Dialog } from '@terrace/ui/dialog';
import { Stack } from '@terrace/ui/layout';
import { Notice } from '@terrace/ui/notice';
import { QueryState } from '@terrace/ui/query-state';
import { useTerm } from '@terrace/ui/use-term';
import { useLabels } from '../labels/use-labels.ts';
import { SUBSCRIPTION_PATH } from '../paths.ts';
import { useTransactionWords } from '../transactions/use-transaction-words.ts';
import { CheckoutForm } from './checkout-form.tsx';
import styles from './checkout.module.css';
import { EarlierNotice } from './earlier-notice.tsx';
import type { CheckoutOptions } from './use-plans.ts';

interface CheckoutDialogProps {
  offer: Offer;
  isHeld: boolean;
  onClose: () => void;
}

function Checkout({
  offer,
  isHeld,
  options,
  onClose,
}: CheckoutDialogProps & { options: CheckoutOptions }) {
  const label = useLabels();
  const { data: methods, earlier, renewal } = options;
  if (renewal?.package.id === offer.id) {
    return (
      <>
        <Notice>{label('checkout.renewsAlready')}</Notice>
        <ButtonLink to={SUBSCRIPTION_PATH} variant="primary">
          {label('packages.seeUse')}
        </ButtonLink>
      </>
    );
  }
  return (
    <>
      {(isHeld || !offer.is_renewing) && (
        <p className={styles.note}>{label(isHeld ? 'checkout.addsTime' : 'checkout.once')}</p>
      )}
      {earlier && <EarlierNotice earlier={earlier} />}
      {methods.length > 0 ? (
        earlier?.reason !== 'unconfirmed' && (
          <CheckoutForm offer={offer} options={options} onClose={onClose} />
        )
      ) : (
        <>
          <Notice tone="warning">{label('checkout.noMethod')}</Notice>
          <ButtonLink to="/contact-us" variant="primary">
            {label('checkout.contact')}
          </ButtonLink>
        </>
      )}
    </>
  );
}

export default function CheckoutDialog(props: CheckoutDialogProps) {
  const { offer, onClose } = props;
  const label = useLabels();
  const term = useTerm();
  const format = useFormat();
  const words = useTransactionWords();
  const options = useQuery(getPaymentMethods, { package_id: offer.id });
  const terms = {
    amount: words.sum(offer.price, offer.currency),
    duration: format.duration(offer.duration),
  };
  return (
    <Dialog title={label('checkout.title', { name: term(offer.name) })} onClose={onClose}>
      <Stack>
        <p className={styles.summary}>{label('checkout.summary', terms)}</p>
        <QueryState query={options}>
          {(reply) => <Checkout {...props} options={reply} />}
        </QueryState>
      </Stack>
    </Dialog>
  );
}
