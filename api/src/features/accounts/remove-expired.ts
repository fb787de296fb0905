import { sql } from 'kysely';
import { handleJob } from '../../core/feature.ts';

export const removeExpiredWorker = handleJob(
  { name: 'remove-expired-credentials', schedule: '17 * * * *' },
  async (_data, { db }) => {
    await db
      .deleteFrom('sessions')
      .where('expires_at', '<', sql<Date>`now()`)
      .execute();
    // A code's row also counts the sends of the past hour, so it outlives the code.
    await db
      .deleteFrom('one_time_codes')
      .where('first_sent_at', '<', sql<Date>`now() - interval '2 hours'`)
      .execute();
  },
);
