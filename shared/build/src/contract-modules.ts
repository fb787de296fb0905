import { pathToFileURL } from 'node:url';
import type { BusEvent } from '@terrace/contracts/core/event';
import type { Operation } from '@terrace/contracts/core/operation';
import type { SlotContract } from '@terrace/contracts/core/slot';

export type Contract = Operation | BusEvent | SlotContract;

/** A team's folder in `@terrace/contracts`, or a remote's own `*.contract.ts`. */
export const CONTRACT_FILE =
  /[\\/]contracts[\\/]src[\\/](?!core[\\/]|rules[\\/]).+\.ts$|\.contract\.ts$/;

const isContract = (value: unknown): value is Contract =>
  typeof value === 'object' &&
  value !== null &&
  'kind' in value &&
  ['operation', 'event', 'slot'].includes(String(value.kind));

/** Runs a contract module and returns its operations, events and slots by export name. */
export async function readContracts(file: string): Promise<Map<string, Contract>> {
  const exports = (await import(pathToFileURL(file).href)) as Record<string, unknown>;
  return new Map(
    Object.entries(exports).filter((entry): entry is [string, Contract] => isContract(entry[1])),
  );
}

function handleOf(contract: Contract) {
  if (contract.kind !== 'operation') return { kind: contract.kind, name: contract.name };
  const { kind, method, path, tags, personal, needsSession } = contract;
  return { kind, method, path, tags, personal, needsSession };
}

/** The module as bundles get it: names and addresses, without schemas or their library. */
export async function handlesSource(file: string): Promise<string> {
  const contracts = [...(await readContracts(file))];
  const lines = contracts.map(
    ([name, contract]) => `export const ${name} = ${JSON.stringify(handleOf(contract))};`,
  );
  return [...lines, 'export {};'].join('\n');
}
