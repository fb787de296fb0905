import type { MemberNotification } from '@terrace/contracts/notifications/notifications';
import type { NotificationTopic } from '@terrace/contracts/rules/accounts';
import { NOTIFICATIONS_PATH } from '@terrace/contracts/rules/notifications';
import { Link, useFormat } from '@terrace/sdk';
import { Button } from '@terrace/ui/button';
import { VisuallyHidden } from '@terrace/ui/visually-hidden';
import {
  BadgeCheck,
  CreditCard,
  Hand,
  Heart,
  House,
  type LucideIcon,
  Megaphone,
  MessageCircle,
  Search,
} from 'lucide-react';
import { useAlertLabels } from '../labels/use-alert-labels.ts';
import styles from './notifications.module.css';
import { useMarkRead } from './use-mark-read.ts';

const ICONS: Record<NotificationTopic, LucideIcon> = {
  messages: MessageCircle,
  alerts: Search,
  favourites: Heart,
  listings: House,
  interest: Hand,
  verification: BadgeCheck,
  payments: CreditCard,
  news: Megaphone,
};

export function NotificationRow({ notification }: { notification: MemberNotification }) {
  const label = useAlertLabels();
  const format = useFormat();
  const markRead = useMarkRead();
  const { id, topic, title, message, path, count, is_read: isRead, created_at: at } = notification;
  // A newer API may know topics that this version does not.
  const Icon = ICONS[topic] ?? Megaphone;
  const open = isRead ? undefined : () => markRead(id);

  return (
    <li className={styles.row} data-unread={isRead ? undefined : ''}>
      <span className={styles.icon}>
        <Icon size={20} />
      </span>
      <div className={styles.words}>
        <h2>
          {!isRead && <VisuallyHidden>{label('notices.unread')}: </VisuallyHidden>}
          {path === NOTIFICATIONS_PATH ? (
            <bdi>{title}</bdi>
          ) : (
            <Link to={path} onClick={open}>
              <bdi>{title}</bdi>
            </Link>
          )}
        </h2>
        <p>
          <bdi>{message}</bdi>
        </p>
        <small>
          <time dateTime={at}>{format.relativeTime(at)}</time>
          {count > 1 && ` · ${label('notices.earlier', { count: count - 1 })}`}
        </small>
      </div>
      {!isRead && (
        <Button
          variant="quiet"
          size="small"
          iconOnly
          title={label('notices.markRead')}
          aria-label={label('notices.markRead')}
          onClick={open}
        >
          <span className={styles.dot} />
        </Button>
      )}
    </li>
  );
}
