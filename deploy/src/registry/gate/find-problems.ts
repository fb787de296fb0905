import type { RemoteManifest } from '@terrace/contracts/core/manifest';
import semver from 'semver';
import type { Platform } from './platform.ts';
import { misfits } from './schema-fit.ts';

export interface Problem {
  kind: 'library' | 'route' | 'event' | 'slot' | 'operation';
  /** Such as `chat@1.2.0`, `the shell` or `the API`. */
  sides: [string, string];
  /** The library, route, operation or payload field that they disagree on. */
  field: string;
  message: string;
}

export const SHELL = 'the shell';
export const API = 'the API';

export const labelOf = ({ name, version }: { name: string; version: string }) =>
  `${name}@${version}`;

type Party = Pick<RemoteManifest, 'name' | 'events' | 'slots'> & { label: string };

const partiesOf = (remotes: RemoteManifest[], { shell }: Platform): Party[] => [
  { ...shell, name: SHELL, label: SHELL },
  ...remotes.map((remote) => ({ ...remote, label: labelOf(remote) })),
];

/** The two ways in which data passes between parties. */
const CHANNELS = [
  {
    kind: 'event',
    verbs: ['sends', 'hears'],
    given: (party: Party) => party.events.sends,
    taken: (party: Party) => party.events.hears,
  },
  {
    kind: 'slot',
    verbs: ['offers', 'fills'],
    given: (party: Party) => party.slots.offers,
    taken: (party: Party) => party.slots.fills,
  },
] as const;

/** Two versions of one remote, a stable and a canary, are never in the same page. */
const pairsOf = <Item extends { name: string }>(items: Item[]) =>
  items.flatMap((a) => items.filter((b) => a.name !== b.name).map((b) => [a, b] as const));

function libraryProblems(remote: RemoteManifest, { shell }: Platform): Problem[] {
  return Object.entries(remote.shared)
    .filter(
      ([library, range]) =>
        !semver.satisfies(shell.provides[library] ?? '', range, { includePrerelease: true }),
    )
    .map(([library, range]) => ({
      kind: 'library',
      sides: [labelOf(remote), SHELL],
      field: library,
      message: `${labelOf(remote)} needs ${library} ${range}, but ${SHELL} provides ${shell.provides[library] ?? 'none'}.`,
    }));
}

const withoutParameterNames = (path: string) => path.replace(/:[\w-]+/g, ':');

function operationProblems(remote: RemoteManifest, { operations }: Platform): Problem[] {
  const served = new Set(operations.map(withoutParameterNames));
  return remote.operations
    .filter((operation) => !served.has(withoutParameterNames(operation)))
    .map((operation) => ({
      kind: 'operation',
      sides: [labelOf(remote), API],
      field: operation,
      message: `${labelOf(remote)} calls ${operation.replace(' ', ' /api/')}, which ${API} does not serve.`,
    }));
}

const SERVER_PATHS = /^\/(api|_terrace|healthz|readyz)(\/|$)/;

const collision = (sides: [string, string], path: string): Problem => ({
  kind: 'route',
  sides,
  field: path,
  message: `${sides[0]} and ${sides[1]} both claim the route ${path}.`,
});

function routeProblems(remotes: RemoteManifest[]): Problem[] {
  const withServer = remotes.flatMap((remote) =>
    remote.routes
      .filter(({ path }) => SERVER_PATHS.test(path))
      .map(({ path }) => collision([labelOf(remote), SHELL], path)),
  );
  const withEachOther = pairsOf(remotes)
    .filter(([a, b]) => a.name < b.name)
    .flatMap(([a, b]) => {
      const taken = new Set(b.routes.map(({ path }) => withoutParameterNames(path)));
      return a.routes
        .filter(({ path }) => taken.has(withoutParameterNames(path)))
        .map(({ path }) => collision([labelOf(a), labelOf(b)], path));
    });
  return [...withServer, ...withEachOther];
}

function payloadProblems(giver: Party, taker: Party): Problem[] {
  return CHANNELS.flatMap(({ kind, verbs: [gives], given, taken }) =>
    Object.entries(taken(taker)).flatMap(([name, expectedSchema]) => {
      const givenSchema = given(giver)[name];
      return (givenSchema ? misfits(givenSchema, expectedSchema) : []).map((misfit): Problem => ({
        kind,
        sides: [giver.label, taker.label],
        field: misfit.field,
        message: `${giver.label} ${gives} the ${kind} ${name} with ${misfit.given} as "${misfit.field}", but ${taker.label} expects ${misfit.expected}.`,
      }));
    }),
  );
}

/** Everything that these remotes, this shell and this API disagree on. */
export function findProblems(remotes: RemoteManifest[], platform: Platform): Problem[] {
  return [
    ...remotes.flatMap((remote) => [
      ...libraryProblems(remote, platform),
      ...operationProblems(remote, platform),
    ]),
    ...routeProblems(remotes),
    ...pairsOf(partiesOf(remotes, platform)).flatMap(([giver, taker]) =>
      payloadProblems(giver, taker),
    ),
  ];
}

export interface Setup {
  remotes: RemoteManifest[];
  platform: Platform;
}

/**
 * Events and slots that a change takes away from a neighbour that still uses them. Using one that
 * nobody provides yet is allowed, so that two teams can release in either order.
 */
export function findWithdrawals(before: Setup, after: Setup): Problem[] {
  const parties = partiesOf(after.remotes, after.platform);
  const formerParties = partiesOf(before.remotes, before.platform);

  return CHANNELS.flatMap(({ kind, verbs: [gives, takes], given, taken }) =>
    parties.flatMap((taker) =>
      Object.keys(taken(taker)).flatMap((name): Problem[] => {
        const former = formerParties.find(
          (party) => name in given(party) && party.name !== taker.name,
        );
        const wasInUse = formerParties.some(
          (party) => party.name === taker.name && name in taken(party),
        );
        if (!former || !wasInUse || parties.some((party) => name in given(party))) return [];
        const successor = parties.find((party) => party.name === former.name);
        const giver = successor?.label ?? former.label;
        const message = `${giver} ${successor ? 'no longer' : 'alone'} ${gives} the ${kind} ${name}, which ${taker.label} ${takes}.`;
        return [{ kind, sides: [giver, taker.label], field: name, message }];
      }),
    ),
  );
}
