import { auditEntries } from '../audit/entries.ts';
import { contentEntries } from '../content/entries.ts';
import { moneyEntries } from '../money/entries.ts';
import { overviewEntries } from '../overview/entries.ts';
import { peopleEntries } from '../people/entries.ts';
import { queueEntries } from '../queues/entries.ts';
import { releaseEntries } from '../releases/entries.ts';
import { siteEntries } from '../site/entries.ts';

export const ENTRIES = [
  ...overviewEntries,
  ...queueEntries,
  ...peopleEntries,
  ...moneyEntries,
  ...contentEntries,
  ...siteEntries,
  ...releaseEntries,
  ...auditEntries,
];
