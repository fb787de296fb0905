import { listOutbox } from '@terrace/contracts/platform/outbox';
import { notFound } from '@terrace/infra/refusal';
import { implement } from '../../core/feature.ts';
import { fetchPage } from '../../core/paging.ts';
import { usesOutbox } from './mailer.ts';

export const listOutboxRoute = implement(listOutbox, async ({ input, db, config }) => {
  if (!usesOutbox(config)) throw notFound('The outbox');
  let query = db.selectFrom('outbox').selectAll().orderBy('id', 'desc');
  if (input.to) query = query.where('recipient', '=', input.to);

  const { rows, total } = await fetchPage(query, input);
  const data = rows.map(({ id, recipient, subject, body, created_at }) => ({
    id,
    to: recipient,
    channel: recipient.includes('@') ? ('email' as const) : ('phone' as const),
    subject,
    text: body,
    created_at: created_at.toISOString(),
  }));
  return { data, total };
});
