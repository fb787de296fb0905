import { getConversations } from '@terrace/contracts/chat/conversations';
import { getConversationChanges } from '@terrace/contracts/chat/messages';
import { getUpcomingViewings } from '@terrace/contracts/chat/viewings';
import { conversationPath } from '@terrace/contracts/rules/chat';
import { type PageLoader, usePageHead, useQuery, useSearch } from '@terrace/sdk';
import { ButtonLink } from '@terrace/ui/button';
import { EmptyState } from '@terrace/ui/empty-state';
import { Page, PageHeader } from '@terrace/ui/layout';
import { MessagesSquare } from 'lucide-react';
import { conversationIn } from '../conversation-address.ts';
import { useLabels } from '../labels/use-labels.ts';
import { oneConversation, Thread } from '../thread/thread.tsx';
import styles from './chat-page.module.css';
import { ConversationList, inboxPage } from './conversation-list.tsx';
import { InboxMenu } from './inbox-menu.tsx';

export const load: PageLoader = ({ read, search }) => {
  const open = conversationIn(search);
  return Promise.all([
    read(getConversations, inboxPage(1), { fresh: true }),
    open && read(getConversations, oneConversation(open), { fresh: true }),
    open && read(getConversationChanges, open, { fresh: true }),
    open && read(getUpcomingViewings, {}),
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
    <Page>
      <PageHeader title={label('inbox.title')} actions={<InboxMenu />} />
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
        <div className={styles.menu}>
          <InboxMenu />
        </div>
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
