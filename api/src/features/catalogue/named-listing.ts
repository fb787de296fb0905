import { fieldRefusal } from '@terrace/infra/refusal';
import { sql } from 'kysely';

/** The condition for the one listing that a request names. */
export function isNamedListing({ id, slug_id }: { id?: number; slug_id?: string }) {
  if (id !== undefined) return sql<boolean>`id = ${id}`;
  if (slug_id !== undefined) return sql<boolean>`slug = ${slug_id}`;
  throw fieldRefusal('slug_id', 'required', 'Give an id or a slug_id.');
}
