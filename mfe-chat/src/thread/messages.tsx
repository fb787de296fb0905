import type { ChatMessage } from '@terrace/contracts/chat/messages';
import { useFailureMessage, useFormat } from '@terrace/sdk';
import { Button } from '@terrace/ui/button';
import { Row } from '@terrace/ui/layout';
import { VisuallyHidden } from '@terrace/ui/visually-hidden';
import { Check, CheckCheck, RotateCw } from 'lucide-react';
import { Fragment, type ReactNode } from 'react';
import { useLabels } from '../labels/use-labels.ts';
import { type OutgoingMessage, removeOutgoing } from '../sending/unsent.ts';
import styles from './messages.module.css';

interface BubbleProps {
  /** Left out for the reader's own messages. */
  from?: string;
  text: string;
  children: ReactNode;
}

function Bubble({ from, text, children }: BubbleProps) {
  const label = useLabels();
  return (
    <div className={styles.bubble} data-own={from === undefined || undefined}>
      <VisuallyHidden>{from ?? label('inbox.you')}</VisuallyHidden>
      <p dir="auto">{text}</p>
      <span className={styles.status}>{children}</span>
    </div>
  );
}

function ReadMark({ isRead }: { isRead: boolean }) {
  const label = useLabels();
  const Icon = isRead ? CheckCheck : Check;
  return <Icon size={14} role="img" aria-label={label(isRead ? 'message.read' : 'message.sent')} />;
}

interface StoredMessagesProps {
  /** Newest first. */
  messages: ChatMessage[];
  otherId: number;
  otherName: string;
}

export function StoredMessages({ messages, otherId, otherName }: StoredMessagesProps) {
  const format = useFormat();
  const dayOf = (message?: ChatMessage) =>
    message && format.date(message.created_at, { dateStyle: 'full' });
  // Older pages are not fetched again, but whoever has read a message has read those before it.
  const readUpTo =
    messages.find((message) => message.sender_id !== otherId && message.is_read)?.id ?? 0;

  return messages.toReversed().map((message, index, inOrder) => {
    const isOwn = message.sender_id !== otherId;
    const day = dayOf(message);
    return (
      <Fragment key={message.id}>
        {day !== dayOf(inOrder[index - 1]) && <p className={styles.day}>{day}</p>}
        <Bubble from={isOwn ? undefined : otherName} text={message.message}>
          <time dateTime={message.created_at}>
            {format.date(message.created_at, { timeStyle: 'short' })}
          </time>
          {isOwn && <ReadMark isRead={message.id <= readUpTo} />}
        </Bubble>
      </Fragment>
    );
  });
}

export function OutgoingBubble({
  message,
  onRetry,
}: {
  message: OutgoingMessage;
  onRetry: () => void;
}) {
  const label = useLabels();
  const failureMessage = useFailureMessage();
  const { clientId, text, failure } = message;
  if (!failure) return <Bubble text={text}>{label('message.sending')}</Bubble>;
  return (
    <div className={styles.failed}>
      <Bubble text={text}>
        <span role="alert">{label('message.failed', { reason: failureMessage(failure) })}</span>
      </Bubble>
      <Row>
        <Button size="small" variant="quiet" onClick={() => removeOutgoing(clientId)}>
          {label('message.discard')}
        </Button>
        <Button size="small" icon={RotateCw} onClick={onRetry}>
          {label('message.retry')}
        </Button>
      </Row>
    </div>
  );
}
