import { getUnreadCount } from '@terrace/contracts/chat/conversations';
import { useQuery } from '@terrace/sdk';
import { ButtonLink } from '@terrace/ui/button';
import { MessageCircle } from 'lucide-react';
import { CHAT_PATH } from '../conversation-address.ts';
import { useLabels } from '../labels/use-labels.ts';
import { useChatUpdates } from '../live/use-chat-updates.ts';
import { useLiveStream } from '../live/use-live-stream.ts';
import { useResending } from '../sending/use-resending.ts';
import { UnreadCount } from '../unread-count.tsx';

import styles from './messages-icon.module.css';

export default function MessagesIcon() {
  const label = useLabels();
  const count = useQuery(getUnreadCount, {}).reply?.data.unread_count ?? 0;
  useChatUpdates();
  useResending();
  useLiveStream();
  return (
    <ButtonLink
      to={CHAT_PATH}
      variant="quiet"
      size="small"
      icon={MessageCircle}
      iconOnly
      aria-label={count > 0 ? label('header.unread', { count }) : label('inbox.title')}
    >
      {count > 0 && (
        <span className={styles.corner}>
          <UnreadCount count={count} />
        </span>
      )}
    </ButtonLink>
  );
}
