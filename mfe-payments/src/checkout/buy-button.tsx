import type { Offer } from '@terrace/contracts/payments/packages';
import { signInPath } from '@terrace/contracts/rules/routes';
import { useLocation, useSearch, useSession } from '@terrace/sdk';
import { Button, ButtonLink } from '@terrace/ui/button';
import { useDialog } from '@terrace/ui/use-dialog';
import { useTerm } from '@terrace/ui/use-term';
import { lazy, useEffect, useEffectEvent } from 'react';
import { useLabels } from '../labels/use-labels.ts';

const CheckoutDialog = lazy(() => import('./checkout-dialog.tsx'));

export function BuyButton({ offer, isHeld }: { offer: Offer; isHeld: boolean }) {
  const label = useLabels();
  const term = useTerm();
  const { user } = useSession();
  const { pathname, search } = useLocation();
  const dialog = useDialog();
  const text = label(isHeld ? 'packages.renew' : 'packages.choose', { name: term(offer.name) });

  // A reminder's link leads straight into the checkout.
  const isAskedFor = useSearch().get('renew') === String(offer.id) && Boolean(user);
  const open = useEffectEvent(dialog.open);
  useEffect(() => {
    if (isAskedFor) open();
  }, [isAskedFor]);

  if (!user) {
    return (
      <ButtonLink to={signInPath(pathname + search)} rel="nofollow" block>
        {text}
      </ButtonLink>
    );
  }
  return (
    <div>
      <Button busy={dialog.isOpening} onClick={dialog.open} block>
        {text}
      </Button>
      {dialog.isOpen && <CheckoutDialog offer={offer} isHeld={isHeld} onClose={dialog.close} />}
    </div>
  );
}
