import type { ListingKind } from '@terrace/contracts/rules/listings';
import type { Database } from '../../../core/database.ts';
import type { Services } from '../../../core/services.ts';

const PAGES = {
  property: { public: 'properties-details', own: 'my-property' },
  project: { public: 'project-details', own: 'my-project' },
};

export const listingPath = (kind: ListingKind, view: 'public' | 'own', slug: string) =>
  `/${PAGES[kind][view]}/${encodeURIComponent(slug)}`;

interface News {
  subject: string;
  text: string;
  /** The page that shows it. */
  path: string;
}

/** Tells an owner what has happened to a listing or an advertisement, if the transaction commits. */
export async function tellOwner(
  { mail, origin }: Services & { origin?: string },
  transaction: Database,
  ownerId: number,
  { subject, text, path }: News,
) {
  const { email } = await transaction
    .selectFrom('users')
    .select('email')
    .where('id', '=', ownerId)
    .executeTakeFirstOrThrow();
  if (!email) return;
  const link = origin ? `\n\nSee it at ${origin}${path}` : '';
  await mail.queue({ to: email, topic: 'listings', subject, text: text + link }, transaction);
}
