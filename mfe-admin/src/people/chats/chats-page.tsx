import { getOperatorChats } from '@terrace/contracts/chat/operator-chats';
import { Link, truncate } from '@terrace/sdk';
import { Avatar } from '@terrace/ui/avatar';
import { Badge } from '@terrace/ui/badge';
import { MessagesSquare } from 'lucide-react';
import { ConsoleHeader } from '../../kit/console-header.tsx';
import { DataTable, Detail } from '../../kit/data-table.tsx';
import { useListAddress } from '../../kit/list-address.ts';
import { ListFilters } from '../../kit/list-filters.tsx';
import { useFreshQuery } from '../../kit/use-fresh-query.ts';
import { When } from '../../kit/when.tsx';
import { useLabels } from '../../labels/use-labels.ts';
import styles from '../people.module.css';
import { useLiveChats } from './use-live-chats.ts';

const PREVIEW_LENGTH = 90;

export default function ChatsPage() {
  const label = useLabels();
  const { range, choice } = useListAddress();
  const isUnreadOnly = choice('show', ['unread']) !== undefined;
  const query = useFreshQuery(getOperatorChats, { ...range, unread_only: isUnreadOnly });
  useLiveChats();
  const choices = [
    { value: '', label: label('support.all') },
    { value: 'unread', label: label('support.unread') },
  ];

  return (
    <>
      <ConsoleHeader
        title={label('support.title')}
        description={label('support.intro')}
        actions={
          <ListFilters filters={[{ name: 'show', label: label('queue.status'), choices }]} />
        }
      />
      <DataTable
        query={query}
        caption={label('support.title')}
        empty={{
          icon: MessagesSquare,
          title: label('support.empty'),
          children: label('support.emptyHint'),
        }}
        rowKey={(chat) => chat.user_id}
        columns={[
          {
            heading: label('people.account'),
            cell: ({ user_id: id, name, profile, last_message: last }) => (
              <div className={styles.person}>
                <Avatar name={name} src={profile} size={36} />
                <div>
                  <Link to={`/admin/chats/${id}`}>{name || `#${id}`}</Link>
                  <Detail>
                    <bdi>{truncate(last, PREVIEW_LENGTH) || label('support.attachment')}</bdi>
                  </Detail>
                </div>
              </div>
            ),
          },
          {
            heading: label('support.unread'),
            cell: ({ unread_count: count }) =>
              count > 0 ? <Badge tone="accent">{count}</Badge> : '–',
          },
          { heading: label('support.last'), cell: ({ date }) => <When time={date} /> },
        ]}
      />
    </>
  );
}
