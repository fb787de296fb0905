import { getUnreadCount } from '@terrace/contracts/chat/conversations';
import { useQuery } from '@terrace/sdk';
import { MessageCircle } from 'lucide-react';
import { CHAT_PATH } from '../conversation-address.ts';
import { useLabels } from '../labels/use-labels.ts';
import { useChatUpdates } from '../live/use-chat-updates.ts';
import { useLiveStream } from '../live/use-live-stream.ts';
import { useResending } from '../sending/use-resending.ts';
import { CountedLink } from './counted-link.tsx';

export default function MessagesIcon() {
  const label = useLabels();
  const count = useQuery(getUnreadCount, {}).reply?.data.unread_count ?? 0;
  useChatUpdates();
  useResending();
  useLiveStream();
  return (
    <CountedLink
      to={CHAT_PATH}
      icon={MessageCircle}
      count={count}
      label={count > 0 ? label('header.unread', { count }) : label('inbox.title')}
    />
  );
}
