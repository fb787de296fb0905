import { packageGranted } from '@terrace/contracts/payments/events';
import type { Package } from '@terrace/contracts/payments/packages';
import { isSitePath } from '@terrace/contracts/rules/routes';
import { emit, navigate, toast, useSearch } from '@terrace/sdk';
import { useEffect, useRef } from 'react';
import { useLabels } from '../labels/use-labels.ts';

/** What follows a grant, however it was paid for: tell everybody, and go back to `?next=`. */
export function usePackageGranted() {
  const label = useLabels();
  const next = useSearch().get('next');
  // Somebody who left while the grant was on its way stays where they went.
  const returnPath = useRef<string>(undefined);
  useEffect(() => {
    returnPath.current = next && isSitePath(next) ? next : undefined;
    return () => {
      returnPath.current = undefined;
    };
  }, [next]);

  return ({ id, name }: Pick<Package, 'id' | 'name'>) => {
    emit(packageGranted, { packageId: id });
    toast.success(label('packages.granted', { name }));
    if (returnPath.current) navigate(returnPath.current, { replace: true });
  };
}
