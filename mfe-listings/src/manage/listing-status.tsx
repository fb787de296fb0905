import { useFormat } from '@terrace/sdk';
import { Badge } from '@terrace/ui/badge';
import { Megaphone } from 'lucide-react';
import { useLabels } from '../labels/use-labels.ts';
import styles from './listing-row.module.css';
import type { OwnListing } from './own-listing.ts';

export const STATUS_TONES = {
  pending: 'warning',
  approved: 'success',
  rejected: 'danger',
  expired: 'neutral',
  inactive: 'neutral',
} as const;

export function StatusBadges({ listing }: { listing: OwnListing }) {
  const label = useLabels();
  const format = useFormat();
  const {
    request_status: review,
    advertisement_status: advertisement,
    expires_at: expiry,
  } = listing;
  const status = review === 'approved' && listing.status === 0 ? 'inactive' : review;
  return (
    <>
      <Badge tone={STATUS_TONES[status]}>{label(`status.${status}`)}</Badge>
      {review === 'approved' && expiry && (
        <span className={styles.quiet}>{label('status.until', { date: format.date(expiry) })}</span>
      )}
      {advertisement && (
        <Badge tone={advertisement === 'approved' ? 'accent' : 'neutral'} icon={Megaphone}>
          {label(`status.advertisement.${advertisement}`)}
        </Badge>
      )}
    </>
  );
}
