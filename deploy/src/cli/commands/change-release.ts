import { MIX_PARAMETER } from '@terrace/contracts/rules/releases';
import { PlainError } from '@terrace/infra/plain-error';
import type { ChangeResult } from '../../registry/change-environment.ts';
import { parseMix } from '../../registry/mix-text.ts';
import { printResult } from '../output.ts';
import { connectToRegistry } from '../registry-client.ts';

export interface Target {
  env: string;
  force?: boolean;
}

async function change(action: string, { env, force }: Target, body: object) {
  const registry = await connectToRegistry();
  const result = await registry.inEnvironment<ChangeResult>(env, action, { force, ...body });
  printResult(result, ({ summary, overridden }) => [
    summary ? `${env}: ${summary}` : `${env} is already as asked.`,
    ...overridden.map((problem) => `Forced past: ${problem}`),
  ]);
}

export const release = (versions: string[], target: Target) =>
  change('release', target, { versions: parseMix(versions.join()) });

export const rollBack = (name: string, target: Target) => change('rollback', target, { name });

export const remove = (name: string, target: Target) => change('remove', target, { name });

export function promote(
  names: string[],
  options: { from: string; to: string; mix?: string; force?: boolean },
) {
  const { from, to, mix = '', force } = options;
  // A tester's link does as well as the list in it.
  const list =
    /^https?:/.test(mix) && URL.canParse(mix) ? new URL(mix).searchParams.get(MIX_PARAMETER) : mix;
  if (list === null) throw new PlainError('That link has no mix in it.');
  return change('promote', { env: to, force }, { from, names, pinned: parseMix(list) });
}

export function canary(label: string, options: Target & { percent: string; minVisitors?: string }) {
  const [first, ...others] = Object.entries(parseMix(label));
  if (!first || others.length > 0) throw new PlainError('Name one version, such as chat@1.4.0.');
  const [name, version] = first;
  const minVisitors = options.minVisitors === undefined ? undefined : Number(options.minVisitors);
  return change('canary', options, {
    name,
    version,
    percent: Number(options.percent.replace(/%$/, '') || NaN),
    minVisitors,
  });
}
