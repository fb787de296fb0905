import { useFormat } from '@terrace/sdk';
import styles from './unread-count.module.css';

const MOST_SHOWN = 99;

/** Decorative: say the count in words beside it. */
export function UnreadCount({ count }: { count: number }) {
  const format = useFormat();
  return (
    <span className={styles.count} aria-hidden>
      {format.number(Math.min(count, MOST_SHOWN))}
      {count > MOST_SHOWN && '+'}
    </span>
  );
}
