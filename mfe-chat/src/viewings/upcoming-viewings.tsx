import { getUpcomingViewings } from '@terrace/contracts/chat/viewings';
import { type ConversationKey, conversationPath } from '@terrace/contracts/rules/chat';
import { Link, useQuery } from '@terrace/sdk';
import { Badge } from '@terrace/ui/badge';
import { EmptyState } from '@terrace/ui/empty-state';
import { QueryState } from '@terrace/ui/query-state';
import { CalendarCheck, CalendarDays } from 'lucide-react';
import { useLabels } from '../labels/use-labels.ts';
import { useWhen } from './use-when.ts';
import styles from './viewings.module.css';

export const useOpenViewing = (key: ConversationKey) =>
  useQuery(getUpcomingViewings, {}).reply?.data.find(
    (viewing) => conversationPath(viewing) === conversationPath(key),
  );

/** Keeps an agreed time in sight while the conversation goes on. */
export function NextViewing({ subject }: { subject: ConversationKey }) {
  const label = useLabels();
  const { dayAndTime } = useWhen();
  const viewing = useOpenViewing(subject);
  if (viewing?.status !== 'accepted') return null;
  return (
    <p className={styles.next}>
      <CalendarCheck size={16} />
      {label('viewing.next', { time: viewing.times.map(dayAndTime).join() })}
    </p>
  );
}

export function UpcomingViewings({ onOpen }: { onOpen: () => void }) {
  const label = useLabels();
  const { dayAndTime } = useWhen();
  const viewings = useQuery(getUpcomingViewings, {});
  const none = (
    <EmptyState icon={CalendarDays} title={label('viewing.noneTitle')}>
      {label('viewing.none')}
    </EmptyState>
  );
  return (
    <QueryState query={viewings}>
      {({ data }) =>
        data.length === 0 ? (
          none
        ) : (
          <ul className={styles.upcoming}>
            {data.map((viewing) => (
              <li key={viewing.id}>
                <Link to={conversationPath(viewing)} onClick={onOpen}>
                  <Badge tone={viewing.status === 'accepted' ? 'success' : 'warning'}>
                    {label(`viewing.${viewing.status}`)}
                  </Badge>
                  {viewing.times.map((time) => (
                    <strong key={time}>{dayAndTime(time)}</strong>
                  ))}
                  <span>
                    <bdi>{viewing.name}</bdi> · <bdi>{viewing.title}</bdi>
                  </span>
                </Link>
              </li>
            ))}
          </ul>
        )
      }
    </QueryState>
  );
}
