import { useRefresh } from '@terrace/sdk';
import { Button } from '@terrace/ui/button';
import { EmptyState } from '@terrace/ui/empty-state';
import { SectionHeader } from '@terrace/ui/layout';
import { QueryState } from '@terrace/ui/query-state';
import { History, RotateCw, Unplug } from 'lucide-react';
import { useState } from 'react';
import { ConsoleHeader } from '../kit/console-header.tsx';
import { DataTable, Detail } from '../kit/data-table.tsx';
import { useFreshQuery } from '../kit/use-fresh-query.ts';
import { When } from '../kit/when.tsx';
import { useLabels } from '../labels/use-labels.ts';
import { EnvironmentPanel } from './environment-panel.tsx';
import { getHistory, getStatus, getVersions } from './registry.ts';
import { ReleaseDialog, type Step } from './release-dialog.tsx';
import styles from './releases.module.css';

const HISTORY_STEP = 25;
const LONGEST_HISTORY = 1000;

function ReleaseHistory() {
  const label = useLabels();
  const [limit, setLimit] = useState(HISTORY_STEP);
  const query = useFreshQuery(getHistory, { limit });
  return (
    <>
      <SectionHeader title={label('releases.history')} />
      <DataTable
        query={query}
        caption={label('releases.history')}
        empty={{ icon: History, title: label('audit.empty') }}
        rowKey={({ id }) => id}
        columns={[
          {
            heading: label('audit.action'),
            cell: ({ action, summary, overridden }) => (
              <div lang="en" className={styles.change}>
                {action}
                {[...summary.split('; '), ...overridden].map((line) => (
                  <Detail key={line}>
                    <bdi>{line}</bdi>
                  </Detail>
                ))}
              </div>
            ),
          },
          { heading: label('releases.environment'), cell: ({ env }) => env },
          { heading: label('audit.actor'), cell: ({ actor }) => actor },
          { heading: label('audit.when'), cell: ({ at }) => <When time={at} exact /> },
        ]}
      />
      {query.reply?.data.length === limit && limit < LONGEST_HISTORY && (
        <Button onClick={() => setLimit(limit + HISTORY_STEP)}>{label('releases.older')}</Button>
      )}
    </>
  );
}

export default function ReleasesPage() {
  const label = useLabels();
  const refresh = useRefresh();
  const status = useFreshQuery(getStatus, {});
  const published = useFreshQuery(getVersions, {}).reply?.data ?? [];
  const [step, setStep] = useState<Step>();

  function closeDialog() {
    setStep(undefined);
    refresh('releases');
  }

  return (
    <>
      <ConsoleHeader
        title={label('releases.title')}
        description={label('releases.intro')}
        actions={
          <Button icon={RotateCw} busy={status.isFetching} onClick={() => refresh('releases')}>
            {label('releases.refresh')}
          </Button>
        }
      />
      {status.error?.status === 404 ? (
        <EmptyState icon={Unplug} title={label('releases.elsewhere')}>
          {label('releases.elsewhereHint')}
        </EmptyState>
      ) : (
        <QueryState query={status}>
          {({ data: all }) => (
            <>
              {all.map((environment) => (
                <EnvironmentPanel
                  key={environment.env}
                  environment={environment}
                  all={all}
                  published={published}
                  onStep={setStep}
                />
              ))}
              <ReleaseHistory />
            </>
          )}
        </QueryState>
      )}
      {step && <ReleaseDialog step={step} onClose={closeDialog} />}
    </>
  );
}
