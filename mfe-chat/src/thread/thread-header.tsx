import type { Conversation } from '@terrace/contracts/chat/conversations';
import { Link } from '@terrace/sdk';
import { ButtonLink } from '@terrace/ui/button';
import { Picture } from '@terrace/ui/picture';
import { ArrowLeft } from 'lucide-react';
import { useEffect, useRef } from 'react';
import { CHAT_PATH } from '../conversation-address.ts';
import { useLabels } from '../labels/use-labels.ts';
import styles from './thread.module.css';

export function ThreadHeader({ conversation }: { conversation: Conversation }) {
  const label = useLabels();
  const heading = useRef<HTMLHeadingElement>(null);
  // On a phone, the link that opened the conversation has just left the screen.
  useEffect(() => heading.current?.focus({ preventScroll: true }), []);

  const page = conversation.is_own_property ? 'my-property' : 'properties-details';
  return (
    <div className={styles.header}>
      <ButtonLink
        to={CHAT_PATH}
        className={styles.back}
        variant="quiet"
        size="small"
        icon={ArrowLeft}
        iconOnly
        aria-label={label('thread.back')}
      />
      <div className={styles.subject}>
        <h2 ref={heading} tabIndex={-1} dir="auto">
          {conversation.name}
        </h2>
        <Link to={`/${page}/${encodeURIComponent(conversation.property_slug_id)}`} dir="auto">
          {conversation.title}
        </Link>
      </div>
      <Picture
        src={conversation.title_image}
        alt=""
        sizes="4.5rem"
        ratio="3 / 2"
        seed={conversation.property_id}
        className={styles.picture}
      />
    </div>
  );
}
