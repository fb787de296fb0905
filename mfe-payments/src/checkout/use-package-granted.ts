import { packageGranted } from '@terrace/contracts/payments/events';
import type { Package } from '@terrace/contracts/payments/packages';
import { GATED_TAGS } from '@terrace/contracts/rules/packages';
import { emit, navigate, toast, useRefresh } from '@terrace/sdk';
import { useTerm } from '@terrace/ui/use-term';
import { useEffect, useRef } from 'react';
import { useLabels } from '../labels/use-labels.ts';
import { useNext } from './use-next.ts';

/** What follows a grant, however it was paid for: tell everybody, and go back to `?next=`. */
export function usePackageGranted() {
  const label = useLabels();
  const term = useTerm();
  const refresh = useRefresh();
  const { next } = useNext();
  // Somebody who left while the grant was on its way stays where they went.
  const returnPath = useRef<string>(undefined);
  useEffect(() => {
    returnPath.current = next;
    return () => {
      returnPath.current = undefined;
    };
  }, [next]);

  return ({ id, name }: Pick<Package, 'id' | 'name'>) => {
    refresh(...GATED_TAGS);
    emit(packageGranted, { packageId: id });
    toast.success(label('packages.granted', { name: term(name) }));
    if (returnPath.current) navigate(returnPath.current, { replace: true });
  };
}
