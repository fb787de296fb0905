import type { Database } from '../../../core/database.ts';
import type { RequestContext } from '../../../core/feature.ts';
import type { User } from '../tables.ts';

/** Tells an account's owner of a change that somebody else could have made. It cannot be muted. */
export async function mailSecurityNotice(
  { mail, settings, origin, log }: RequestContext,
  transaction: Database,
  { id, email }: Pick<User, 'id' | 'email'>,
  change: string,
) {
  log.info({ userId: id, change }, 'account security changed');
  if (!email) return;
  const site = settings.company_name;
  const text = `${change} on your ${site} account.\n\nIf you did not expect this, tell us at once: ${origin}/contact-us`;
  await mail.queue({ to: email, subject: `${change} on ${site}`, text }, transaction);
}
