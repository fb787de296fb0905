import type { ListingKind, ReviewStatus } from '@terrace/contracts/rules/listings';
import { usePageHead, useSettings } from '@terrace/sdk';
import { Page, PageHeader } from '@terrace/ui/layout';
import { Notice } from '@terrace/ui/notice';
import type { ReactNode } from 'react';
import { useLabels } from '../labels/use-labels.ts';

interface EditPageProps {
  kind: ListingKind;
  listing: {
    title: string;
    request_status: ReviewStatus;
    reject_reason: { reason: string } | null;
  };
  children: ReactNode;
}

export function EditPage({ kind, listing, children }: EditPageProps) {
  const label = useLabels();
  const settings = useSettings();
  const isReviewedAgain =
    listing.request_status === 'approved' &&
    settings.review_edits &&
    !settings.auto_approve_listings;
  usePageHead({ title: label(`${kind}.edit`) });
  return (
    <Page width="medium">
      <PageHeader title={label(`${kind}.edit`)} description={<bdi>{listing.title}</bdi>} />
      {listing.reject_reason && (
        <Notice tone="warning">{label('status.reason', listing.reject_reason)}</Notice>
      )}
      {isReviewedAgain && <Notice tone="neutral">{label('form.reviewedAgain')}</Notice>}
      {children}
    </Page>
  );
}
