import type { ListingKind } from '@terrace/contracts/rules/listings';
import { Link } from '@terrace/sdk';
import { Picture } from '@terrace/ui/picture';
import { Check, CircleCheckBig, ExternalLink, X } from 'lucide-react';
import type { Label } from '../labels/use-labels.ts';
import styles from './queues.module.css';

const LISTING_PAGES = { property: 'properties-details', project: 'project-details' };

/** In a new tab, so that the queue keeps its place and its selection. */
export const ListingLink = (props: { kind: ListingKind; slug: string; children: string }) => (
  <Link
    className={styles.outside}
    to={`/${LISTING_PAGES[props.kind]}/${encodeURIComponent(props.slug)}`}
    target="_blank"
  >
    {props.children}
    <ExternalLink size={14} />
  </Link>
);

export const Thumbnail = ({ src }: { src: string }) => (
  <Picture className={styles.thumbnail} src={src} alt="" sizes="4rem" ratio="4 / 3" />
);

export const allDone = (label: Label) => ({
  icon: CircleCheckBig,
  title: label('queue.empty'),
  children: label('queue.emptyHint'),
});

/** The keys and words of the two decisions that most queues have. */
export const approval = (label: Label) => ({
  shortcut: 'a',
  label: label('queue.approve'),
  icon: Check,
  isPrimary: true,
  done: (count: number) => label('queue.approved', { count }),
});

export const rejection = (label: Label, suggestions: string[]) => ({
  shortcut: 'r',
  label: label('queue.reject'),
  icon: X,
  reason: { suggestions },
  done: (count: number) => label('queue.rejected', { count }),
});
