import type { Package } from '@terrace/contracts/payments/packages';
import { useFormat } from '@terrace/sdk';
import { Button, ButtonLink } from '@terrace/ui/button';
import { Dialog } from '@terrace/ui/dialog';
import { Stack } from '@terrace/ui/layout';
import { Notice } from '@terrace/ui/notice';
import { useState } from 'react';
import { useLabels } from '../labels/use-labels.ts';

function CheckoutDialog({ offer, onClose }: { offer: Package; onClose: () => void }) {
  const label = useLabels();
  const format = useFormat();
  const terms = { amount: format.amount(offer.price), duration: format.duration(offer.duration) };
  return (
    <Dialog title={label('checkout.title', { name: offer.name })} onClose={onClose}>
      <Stack>
        <p>{label('checkout.summary', terms)}</p>
        <Notice tone="warning">{label('checkout.noMethod')}</Notice>
        <ButtonLink to="/contact-us" variant="primary">
          {label('checkout.contact')}
        </ButtonLink>
      </Stack>
    </Dialog>
  );
}

export function BuyButton({ offer }: { offer: Package }) {
  const label = useLabels();
  const [isOpen, setOpen] = useState(false);
  return (
    <div>
      <Button onClick={() => setOpen(true)} block>
        {label('packages.choose', { name: offer.name })}
      </Button>
      {isOpen && <CheckoutDialog offer={offer} onClose={() => setOpen(false)} />}
    </div>
  );
}
