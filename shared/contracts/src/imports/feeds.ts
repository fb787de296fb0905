import { z } from 'zod';
import { id, listOf } from '../core/fields.ts';
import { defineOperation } from '../core/operation.ts';

const feed = z.object({ id, name: z.string(), source: z.string() });
export type Feed = z.output<typeof feed>;

export const getFeeds = defineOperation({
  method: 'GET',
  path: 'import-feeds',
  summary: 'The feeds that are synced for the caller every day',
  tags: ['feeds'],
  reply: listOf(feed),
});

export const syncFeed = defineOperation({
  method: 'POST',
  path: 'import-feeds/:id/sync',
  summary: 'Sync a feed now. Replies with the id of the import',
  tags: ['imports'],
  rateLimit: 30,
  input: { id },
  reply: { data: z.object({ id }) },
});

export const deleteFeed = defineOperation({
  method: 'DELETE',
  path: 'import-feeds/:id',
  summary: 'Stop syncing a feed. Its listings stay as they are',
  tags: ['feeds'],
  input: { id },
  reply: { data: z.null() },
});
