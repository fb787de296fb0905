import { getConversations } from '@terrace/contracts/chat/conversations';
import { getMessages } from '@terrace/contracts/chat/messages';
import { type PageLoader, usePageHead, useQuery, useSearch } from '@terrace/sdk';
import { ButtonLink } from '@terrace/ui/button';
import { EmptyState } from '@terrace/ui/empty-state';
import { Page, PageHeader } from '@terrace/ui/layout';
import { MessagesSquare } from 'lucide-react';
import { conversationIn, conversationPath } from '../conversation-address.ts';
import { useLabels } from '../labels/use-labels.ts';
import { Thread } from '../thread/thread.tsx';
import { latestMessages } from '../thread/use-history.ts';
import styles from './chat-page.module.css';
import { ConversationList, inboxPage } from './conversation-list.tsx';

export const load: PageLoader = ({ read, search }) => {
  const open = conversationIn(search);
  return Promise.all([
    read(getConversations, inboxPage(1), { fresh: true }),
    open && read(getConversations, open, { fresh: true }),
    open && read(getMessages, latestMessages(open), { fresh: true }),
  ]);
};

function EmptyInbox() {
  const label = useLabels();
  const browse = (
    <ButtonLink to="/search" variant="primary">
      {label('inbox.browse')}
    </ButtonLink>
  );
  return (
    <Page width="medium">
      <PageHeader title={label('inbox.title')} />
      <EmptyState icon={MessagesSquare} title={label('inbox.emptyTitle')} action={browse}>
        {label('inbox.empty')}
      </EmptyState>
    </Page>
  );
}

export default function ChatPage() {
  const label = useLabels();
  const open = conversationIn(useSearch());
  const total = useQuery(getConversations, inboxPage(1)).reply?.total;
  usePageHead({ title: label('inbox.title') });

  if (total === 0 && !open) return <EmptyInbox />;
  return (
    <div className={styles.page} data-open={open && ''}>
      <div className={styles.panes}>
        <h1>{label('inbox.title')}</h1>
        <nav className={styles.list} aria-label={label('inbox.conversations')}>
          <ConversationList total={total ?? 0} open={open} />
        </nav>
        <div className={styles.thread}>
          {open ? (
            <Thread key={conversationPath(open)} conversationKey={open} />
          ) : (
            <EmptyState icon={MessagesSquare} title={label('inbox.chooseTitle')}>
              {label('inbox.choose')}
            </EmptyState>
          )}
        </div>
      </div>
    </div>
  );
}
