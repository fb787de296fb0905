import { getWaiting } from '@terrace/contracts/staff/overview';
import { sql } from 'kysely';
import { implement } from '../../core/feature.ts';

const count = (rows: string) => sql<number>`(select count(*) from ${sql.raw(rows)})`;

export const getWaitingRoute = implement(getWaiting, async ({ db }) => ({
  data: await db
    .selectNoFrom([
      count(`properties where review_status = 'pending'`).as('properties'),
      count(`projects where review_status = 'pending'`).as('projects'),
      count(`advertisements where status = 'pending'`).as('advertisements'),
      count(`reports where status = 'open'`).as('reports'),
      count(`users where verification_status = 'pending'`).as('verifications'),
      count(`contact_messages where not is_handled`).as('contact_messages'),
    ])
    .executeTakeFirstOrThrow(),
}));
