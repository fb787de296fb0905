import { type Conversation, getConversations } from '@terrace/contracts/chat/conversations';
import { type ConversationKey, conversationPath } from '@terrace/contracts/rules/chat';
import { Link, useFormat, useQuery } from '@terrace/sdk';
import { Avatar } from '@terrace/ui/avatar';
import { Button } from '@terrace/ui/button';
import { QueryState } from '@terrace/ui/query-state';
import { VisuallyHidden } from '@terrace/ui/visually-hidden';
import { useState } from 'react';

import { useLabels } from '../labels/use-labels.ts';
import { PushOffer } from '../push/push-offer.tsx';
import { UnreadCount } from '../unread-count.tsx';
import styles from './conversation-list.module.css';

const PAGE_SIZE = 30;

export const inboxPage = (page: number) => ({ page, per_page: PAGE_SIZE });

interface Selection {
  open: ConversationKey | undefined;
}

function ConversationLink({ conversation, open }: Selection & { conversation: Conversation }) {
  const label = useLabels();
  const format = useFormat();
  const { name, date, unread_count: count } = conversation;
  const path = conversationPath(conversation);
  const { last_message: words, last_message_type: type, last_viewing_status: step } = conversation;
  const preview = step
    ? label(`viewing.${step}`)
    : words || label(type === 'audio' ? 'voice.name' : 'file.name');
  return (
    <Link
      to={path}
      keepScroll
      className={styles.link}
      data-unread={count > 0 || undefined}
      aria-current={open && conversationPath(open) === path ? 'true' : undefined}
    >
      <Avatar name={name} src={conversation.profile} size={44} />
      <strong dir="auto">{name}</strong>
      <time dateTime={date}>{format.relativeTime(date)}</time>
      <span className={styles.property} dir="auto">
        {conversation.title || label('operator.subject')}
      </span>
      <span className={styles.last}>
        {conversation.last_sender_id !== conversation.user_id && <span>{label('inbox.you')}</span>}
        <span dir="auto">{preview}</span>
        {count > 0 && (
          <>
            <UnreadCount count={count} />
            <VisuallyHidden>{label('inbox.unread', { count })}</VisuallyHidden>
          </>
        )}
      </span>
    </Link>
  );
}

function InboxPage({ page, open }: Selection & { page: number }) {
  const conversations = useQuery(getConversations, inboxPage(page));
  return (
    <QueryState query={conversations}>
      {({ data }) =>
        data.map((conversation) => (
          <ConversationLink
            key={conversationPath(conversation)}
            conversation={conversation}
            open={open}
          />
        ))
      }
    </QueryState>
  );
}

/** Each page that is shown is a read of its own, so that all of them stay up to date together. */
export function ConversationList({ total, open }: Selection & { total: number }) {
  const label = useLabels();
  const [pages, setPages] = useState(1);
  return (
    <div className={styles.list}>
      <PushOffer />
      {Array.from({ length: pages }, (_, index) => (
        <InboxPage key={index} page={index + 1} open={open} />
      ))}
      {pages * PAGE_SIZE < total && (
        <Button variant="quiet" size="small" onClick={() => setPages(pages + 1)}>
          {label('inbox.more')}
        </Button>
      )}
    </div>
  );
}
