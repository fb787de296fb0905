import type { ConsoleEntry } from '../console/entry.ts';

export const moneyEntries: ConsoleEntry[] = [];
