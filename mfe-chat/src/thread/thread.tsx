import { type Conversation, getConversations } from '@terrace/contracts/chat/conversations';
import { useQuery } from '@terrace/sdk';
import { Button, ButtonLink } from '@terrace/ui/button';
import { EmptyState } from '@terrace/ui/empty-state';
import { QueryState } from '@terrace/ui/query-state';
import { MessageCircleOff } from 'lucide-react';
import { useRef } from 'react';
import { CHAT_PATH, type ConversationKey, conversationPath } from '../conversation-address.ts';
import { useLabels } from '../labels/use-labels.ts';
import { useSending } from '../sending/use-sending.ts';
import { Composer } from './composer.tsx';
import { OutgoingBubble, StoredMessages } from './messages.tsx';
import { ThreadHeader } from './thread-header.tsx';
import styles from './thread.module.css';
import { useHistory } from './use-history.ts';
import { useMarkRead } from './use-mark-read.ts';

function OpenThread({ conversation }: { conversation: Conversation }) {
  const label = useLabels();
  const { query, messages, hasOlder, isLoadingOlder, loadOlder } = useHistory(conversation);
  const { outgoing, send, retry } = useSending(conversation, messages);
  const log = useRef<HTMLDivElement>(null);
  useMarkRead(conversation, messages, query.isFetching);

  function sendAndShow(text: string) {
    send(text);
    log.current?.scrollTo({ top: 0 });
  }

  return (
    <div className={styles.thread}>
      <ThreadHeader conversation={conversation} />
      <div
        // oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- so that the keyboard can scroll it
        tabIndex={0}
        ref={log}
        className={styles.log}
        role="log"
        aria-label={label('thread.log', { name: conversation.name })}
      >
        <div className={styles.messages}>
          {hasOlder && (
            <Button size="small" className={styles.older} busy={isLoadingOlder} onClick={loadOlder}>
              {label('thread.older')}
            </Button>
          )}
          <QueryState query={query}>
            {() => (
              <StoredMessages
                messages={messages}
                otherId={conversation.user_id}
                otherName={conversation.name}
              />
            )}
          </QueryState>
          {outgoing.map((message) => (
            <OutgoingBubble
              key={message.clientId}
              message={message}
              onRetry={() => retry(message)}
            />
          ))}
        </div>
      </div>
      <Composer conversation={conversationPath(conversation)} onSend={sendAndShow} />
    </div>
  );
}

export function Thread({ conversationKey }: { conversationKey: ConversationKey }) {
  const label = useLabels();
  const found = useQuery(getConversations, conversationKey);
  const back = <ButtonLink to={CHAT_PATH}>{label('thread.back')}</ButtonLink>;
  return (
    <QueryState query={found}>
      {({ data: [conversation] }) =>
        conversation ? (
          <OpenThread conversation={conversation} />
        ) : (
          <EmptyState icon={MessageCircleOff} title={label('thread.missingTitle')} action={back}>
            {label('thread.missing')}
          </EmptyState>
        )
      }
    </QueryState>
  );
}
