import type {
  EnvironmentStatus,
  PublishedVersion,
  RemoteStatus,
} from '@terrace/contracts/rules/registry';
import { Badge } from '@terrace/ui/badge';
import { Button } from '@terrace/ui/button';
import { Panel } from '@terrace/ui/layout';
import { Notice } from '@terrace/ui/notice';
import { Detail, Table } from '../kit/data-table.tsx';
import { useLabels } from '../labels/use-labels.ts';
import type { Step } from './release-dialog.tsx';
import styles from './releases.module.css';

function Health({ remote: { errors, canary } }: { remote: RemoteStatus }) {
  const label = useLabels();
  const count = Object.values(errors).reduce((sum, visitors) => sum + visitors, 0);
  if (!canary) {
    return count > 0 ? (
      <Badge tone="warning">{label('releases.failures', { count })}</Badge>
    ) : (
      <Badge tone="success">{label('releases.healthy')}</Badge>
    );
  }
  const { version, percent, samples } = canary;
  return (
    <>
      <Badge tone={samples.canary.failed > 0 ? 'warning' : 'accent'}>
        {label('releases.canary', { version, percent })}
      </Badge>
      <Detail>{label('releases.canarySample', { ...samples.canary })}</Detail>
      <Detail>{label('releases.stableSample', { ...samples.stable })}</Detail>
    </>
  );
}

interface EnvironmentPanelProps {
  environment: EnvironmentStatus;
  all: EnvironmentStatus[];
  published: PublishedVersion[];
  onStep: (step: Step) => void;
}

export function EnvironmentPanel({ environment, all, published, onStep }: EnvironmentPanelProps) {
  const label = useLabels();
  const { env, hosts, remotes, problems } = environment;

  function stepsFor(remote: RemoteStatus): Step[] {
    const { name, version, canary, rollbackTarget } = remote;
    const step = (kind: Step['kind'], choices?: string[]) =>
      choices?.length === 0 ? [] : [{ kind, env, remote, choices }];
    if (canary) return [...step('finish'), ...step('withdraw')];

    const isSame = (other: { name: string; version: string }) =>
      other.name === name && other.version === version;
    const elsewhere = all.filter((other) => !other.remotes.some(isSame)).map((other) => other.env);
    const others = published.filter((other) => other.name === name && !isSame(other));
    return [
      ...step('promote', elsewhere),
      ...step(
        'release',
        others.map((other) => other.version),
      ),
      ...(rollbackTarget ? step('rollBack') : []),
    ];
  }

  const hostNames = hosts.map((host) => (host === '*' ? label('releases.otherHosts') : host));
  return (
    <Panel title={env} description={hostNames.join(', ')} aria-label={env}>
      {problems.map((problem) => (
        <Notice key={problem} tone="warning">
          {problem}
        </Notice>
      ))}
      <div className={styles.remotes}>
        <Table
          caption={env}
          rows={remotes}
          rowKey={({ name }) => name}
          columns={[
            { heading: label('releases.remote'), cell: ({ name }) => name },
            { heading: label('releases.version'), cell: ({ version }) => <bdi>{version}</bdi> },
            { heading: label('releases.health'), cell: (remote) => <Health remote={remote} /> },
          ]}
          actions={(remote) =>
            stepsFor(remote).map((step) => (
              <Button key={step.kind} size="small" onClick={() => onStep(step)}>
                {label(`releases.${step.kind}`)}
              </Button>
            ))
          }
        />
      </div>
    </Panel>
  );
}
