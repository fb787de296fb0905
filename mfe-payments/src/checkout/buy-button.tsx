import type { Package } from '@terrace/contracts/payments/packages';
import { signInPath } from '@terrace/contracts/rules/routes';
import { useLocation, useSession } from '@terrace/sdk';
import { Button, ButtonLink } from '@terrace/ui/button';
import { useDialog } from '@terrace/ui/use-dialog';
import { lazy } from 'react';
import { useLabels } from '../labels/use-labels.ts';

const CheckoutDialog = lazy(() => import('./checkout-dialog.tsx'));

export function BuyButton({ offer, isHeld }: { offer: Package; isHeld: boolean }) {
  const label = useLabels();
  const { user } = useSession();
  const { pathname, search } = useLocation();
  const dialog = useDialog();
  const text = label(isHeld ? 'packages.renew' : 'packages.choose', { name: offer.name });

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
