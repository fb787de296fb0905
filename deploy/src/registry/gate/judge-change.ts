import type { RemoteManifest } from '@terrace/contracts/core/manifest';
import { Refusal } from '@terrace/infra/refusal';
import {
  findProblems,
  findWithdrawals,
  labelOf,
  type Problem,
  type Setup,
} from './find-problems.ts';

export interface Proposal extends Setup {
  /** Canaries, which must get along with every version beside them but replace none for everybody. */
  canaries?: RemoteManifest[];
}

const everyVersion = ({ remotes, canaries = [] }: Proposal) => [...remotes, ...canaries];

/** What a visitor has who is in every canary. */
const withCanaries = ({ remotes, canaries = [], platform }: Proposal): Setup => ({
  platform,
  remotes: [
    ...remotes.filter(({ name }) => !canaries.some((canary) => canary.name === name)),
    ...canaries,
  ],
});

/**
 * The problems that a change would bring. Those that are there already, because somebody forced
 * them, do not stand in the way of other teams.
 */
export function judgeChange(before: Proposal, after: Proposal): Problem[] {
  const known = new Set(
    findProblems(everyVersion(before), before.platform).map(({ message }) => message),
  );
  // A forced canary is judged again when it is to become everybody's.
  const stableBefore = new Set(before.remotes.map(labelOf));
  const newlyStable = new Set(
    after.remotes.map(labelOf).filter((label) => !stableBefore.has(label)),
  );

  const problems = [
    ...findProblems(everyVersion(after), after.platform).filter(
      ({ message, sides }) => !known.has(message) || sides.some((side) => newlyStable.has(side)),
    ),
    ...findWithdrawals(before, after),
    ...findWithdrawals(withCanaries(before), withCanaries(after)),
  ];
  return [...new Map(problems.map((problem) => [problem.message, problem])).values()];
}

export function incompatible(env: string, problems: Problem[]): Refusal {
  const lines = [`This would break ${env}:`, ...problems.map(({ message }) => `- ${message}`)];
  const details = Object.fromEntries(
    problems.map(({ kind, field, message }) => [field, { key: kind, message }]),
  );
  return new Refusal(409, 'incompatible', lines.join('\n'), details);
}
