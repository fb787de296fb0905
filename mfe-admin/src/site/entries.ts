import type { ConsoleEntry } from '../console/entry.ts';

export const siteEntries: ConsoleEntry[] = [];
