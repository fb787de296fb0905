import type { LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import styles from './empty-state.module.css';

export interface EmptyStateProps {
  icon: LucideIcon;
  title: string;
  /** Use `h1` when this is all that the page shows. */
  heading?: 'h1' | 'h2';
  action?: ReactNode;
  role?: 'alert';
  /** Marks bad news, which the accent colour would make look like success. */
  isFailure?: boolean;
  children?: ReactNode;
}

/** Says why there is nothing here, and what to do next. */
export function EmptyState({
  icon: Icon,
  title,
  heading: Heading = 'h2',
  action,
  role,
  isFailure,
  children,
}: EmptyStateProps) {
  return (
    <div className={styles.state} role={role}>
      <span className={styles.icon} data-failure={isFailure || undefined}>
        <Icon size={28} strokeWidth={1.75} />
      </span>
      <Heading>{title}</Heading>
      {children && <p>{children}</p>}
      {action && <div className={styles.action}>{action}</div>}
    </div>
  );
}
