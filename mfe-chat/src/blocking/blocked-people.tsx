import { getBlocks } from '@terrace/contracts/chat/blocks';
import { useQuery } from '@terrace/sdk';
import { Avatar } from '@terrace/ui/avatar';
import { Button } from '@terrace/ui/button';
import { EmptyState } from '@terrace/ui/empty-state';
import { Stack } from '@terrace/ui/layout';
import { QueryState } from '@terrace/ui/query-state';
import { Ban } from 'lucide-react';
import { useState } from 'react';
import { useLabels } from '../labels/use-labels.ts';
import { UnblockButton } from './blocked-notice.tsx';
import styles from './blocked-people.module.css';

const PAGE_SIZE = 50;

function FromOffset({ offset }: { offset: number }) {
  const label = useLabels();
  const blocks = useQuery(getBlocks, { offset, limit: PAGE_SIZE });
  const [showsMore, setShowsMore] = useState(false);
  const next = offset + PAGE_SIZE;
  const more = showsMore ? (
    <FromOffset offset={next} />
  ) : (
    <Button onClick={() => setShowsMore(true)}>{label('inbox.more')}</Button>
  );
  return (
    <QueryState query={blocks}>
      {({ data, total }) => (
        <>
          {total === 0 && <EmptyState icon={Ban} title={label('block.none')} />}
          {data.map(({ user_id, name, profile, reason }) => (
            <div key={user_id} className={styles.person}>
              <Avatar name={name} src={profile} />
              <p>
                <strong dir="auto">{name}</strong>
                <span dir="auto">{reason}</span>
              </p>
              <UnblockButton userId={user_id} />
            </div>
          ))}
          {total > next && more}
        </>
      )}
    </QueryState>
  );
}

export const BlockedPeople = () => (
  <Stack>
    <FromOffset offset={0} />
  </Stack>
);
