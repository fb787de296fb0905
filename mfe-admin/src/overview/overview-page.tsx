import { DASHBOARD_PERIODS } from '@terrace/contracts/rules/listings';
import { getOverview } from '@terrace/contracts/staff/overview';
import { Link, useFormat, useSearch, useSession } from '@terrace/sdk';
import { SectionHeader } from '@terrace/ui/layout';
import { Skeleton } from '@terrace/ui/loading';
import { QueryState } from '@terrace/ui/query-state';
import { use } from 'react';
import { MenuContext, type MenuEntry } from '../console/menu.ts';
import { ConsoleHeader } from '../kit/console-header.tsx';
import { ListFilters } from '../kit/list-filters.tsx';
import { useFreshQuery } from '../kit/use-fresh-query.ts';
import { useLabels } from '../labels/use-labels.ts';
import { Activity, Categories } from './charts.tsx';
import { Checklist } from './checklist.tsx';
import styles from './overview.module.css';

const DEFAULT_DAYS = 30;

function WaitingTile(props: MenuEntry & { useWaiting: () => number | undefined }) {
  const { path, label: text, icon: Icon, useWaiting } = props;
  const label = useLabels();
  const format = useFormat();
  const count = useWaiting();
  return (
    <li>
      <Link to={path} data-waiting={Boolean(count)}>
        <Icon size={20} />
        <span>{label(text)}</span>{' '}
        <strong>{count === undefined ? '–' : format.number(count)}</strong>
      </Link>
    </li>
  );
}

export default function OverviewPage() {
  const label = useLabels();
  const { user } = useSession();
  const asked = Number(useSearch().get('days'));
  const days = DASHBOARD_PERIODS.find((period) => period === asked) ?? DEFAULT_DAYS;
  const query = useFreshQuery(getOverview, { days });
  const choices = DASHBOARD_PERIODS.map((count) => ({
    value: String(count),
    label: label('overview.days', { count }),
  }));

  return (
    <>
      <ConsoleHeader title={label('overview.title')} />
      {user?.role === 'admin' && <Checklist />}
      <SectionHeader title={label('overview.waiting')} />
      <ul className={styles.waiting}>
        {use(MenuContext).map(
          ({ useWaiting, ...entry }) =>
            useWaiting && <WaitingTile key={entry.path} {...entry} useWaiting={useWaiting} />,
        )}
      </ul>
      <SectionHeader
        title={label('overview.activity')}
        actions={
          <ListFilters
            filters={[
              {
                name: 'days',
                label: label('overview.period'),
                choices,
                initial: String(DEFAULT_DAYS),
              },
            ]}
          />
        }
      />
      <QueryState
        query={{ ...query, reply: query.latestReply }}
        loading={<Skeleton height="30rem" />}
      >
        {({ data }) => (
          <>
            <Activity overview={data} />
            <Categories categories={data.categories} />
          </>
        )}
      </QueryState>
    </>
  );
}
