import type { Package } from '@terrace/contracts/payments/packages';
import { signInPath } from '@terrace/contracts/rules/routes';
import { useLocation, useSession } from '@terrace/sdk';
import { Button, ButtonLink } from '@terrace/ui/button';
import { lazy, Suspense, useState, useTransition } from 'react';
import { useLabels } from '../labels/use-labels.ts';

const CheckoutDialog = lazy(() => import('./checkout-dialog.tsx'));

export function BuyButton({ offer, isHeld }: { offer: Package; isHeld: boolean }) {
  const label = useLabels();
  const { user } = useSession();
  const { pathname, search } = useLocation();
  const [isOpen, setOpen] = useState(false);
  const [isLoading, whenLoaded] = useTransition();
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
      <Button busy={isLoading} onClick={() => whenLoaded(() => setOpen(true))} block>
        {text}
      </Button>
      <Suspense>
        {isOpen && <CheckoutDialog offer={offer} isHeld={isHeld} onClose={() => setOpen(false)} />}
      </Suspense>
    </div>
  );
}
