import type { EnvironmentStatus, Sample } from '@terrace/contracts/rules/registry';
import { printResult, table } from '../output.ts';
import { connectToRegistry } from '../registry-client.ts';

const describeErrors = (errors: Record<string, number>) =>
  Object.entries(errors)
    .map(([stage, visitors]) => `${visitors} ${stage}`)
    .join(', ');

const describeSample = ({ failed, visitors }: Sample) => `${failed} of ${visitors}`;

function describeEnvironment({ env, hosts, remotes, problems }: EnvironmentStatus): string[] {
  const rows = remotes.flatMap(({ name, version, rollbackTarget, errors, canary }) => {
    const stable = [name, version, rollbackTarget ?? '', describeErrors(errors)];
    if (!canary) return [stable];
    const failures = `failed for ${describeSample(canary.samples.canary)} visitors; stable ${describeSample(canary.samples.stable)}`;
    return [
      stable,
      [`  canary, ${canary.percent}%`, canary.version, '', describeErrors(canary.errors), failures],
    ];
  });
  return [
    `${env} (${hosts.join(', ') || 'no hosts'})`,
    ...table([['remote', 'version', 'rollback to', 'errors, 7 days'], ...rows]),
    ...problems.map((problem) => `  ! ${problem}`),
    '',
  ];
}

export async function status({ env }: { env?: string }): Promise<void> {
  const registry = await connectToRegistry();
  printResult(await registry.get<EnvironmentStatus[]>('/status', { env }), (all) =>
    all.flatMap(describeEnvironment),
  );
}

export async function versions(name?: string): Promise<void> {
  type Row = Record<'name' | 'version' | 'published_by' | 'published_at', string>;
  const all = await (await connectToRegistry()).get<Row[]>('/versions');
  printResult(
    all.filter((row) => !name || row.name === name),
    (rows) =>
      rows.length === 0
        ? 'Nothing is published.'
        : table(
            rows.map((row) => [`${row.name}@${row.version}`, row.published_at, row.published_by]),
          ),
  );
}
