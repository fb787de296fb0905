import { ButtonLink } from '@terrace/ui/button';
import type { LucideIcon } from 'lucide-react';
import { UnreadCount } from '../unread-count.tsx';
import styles from './counted-link.module.css';

interface CountedLinkProps {
  to: string;
  icon: LucideIcon;
  count: number;
  /** Says the count too, since the badge is only drawn. */
  label: string;
}

/** An icon in the site's header, with how much is unread behind it. */
export function CountedLink({ to, icon, count, label }: CountedLinkProps) {
  return (
    <ButtonLink to={to} variant="quiet" size="small" icon={icon} iconOnly aria-label={label}>
      {count > 0 && (
        <span className={styles.corner}>
          <UnreadCount count={count} />
        </span>
      )}
    </ButtonLink>
  );
}
