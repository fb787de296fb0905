import { getCategories } from '@terrace/contracts/catalogue/taxonomy';
import { getListingGates } from '@terrace/contracts/listings/gates';
import type { ListingKind } from '@terrace/contracts/rules/listings';
import { type PageLoader, usePageHead } from '@terrace/sdk';
import { Page, PageHeader } from '@terrace/ui/layout';
import type { ReactNode } from 'react';
import { Gates } from '../gates/gates.tsx';
import { useLabels } from '../labels/use-labels.ts';
import { ALL_CATEGORIES } from './listing-form.tsx';

export const loadAddPage =
  (kind: ListingKind): PageLoader =>
  ({ read }) =>
    Promise.all([
      read(getListingGates, { kind }, { fresh: true }),
      read(getCategories, ALL_CATEGORIES),
    ]);

export function AddPage({ kind, children }: { kind: ListingKind; children: ReactNode }) {
  const label = useLabels();
  usePageHead({ title: label(`${kind}.add`) });
  return (
    <Page width="medium">
      <PageHeader title={label(`${kind}.add`)} />
      <Gates kind={kind}>{children}</Gates>
    </Page>
  );
}
