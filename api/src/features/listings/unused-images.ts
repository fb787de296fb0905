import { sql } from 'kysely';
import type { Services } from '../../core/services.ts';

/** Every column that can hold a picture which a listing also shows. */
const IMAGE_COLUMNS = [
  ['properties', 'title_image'],
  ['properties', 'meta_image'],
  ['properties', 'panorama_image'],
  ['projects', 'title_image'],
  ['projects', 'meta_image'],
  ['listing_media', 'file'],
  ['articles', 'image'],
  ['categories', 'image'],
  ['city_images', 'image'],
] as const;

/** Removes those of the pictures that nothing shows any more. Call it after the commit. */
export async function removeUnusedImages({ db, images }: Services, candidates: (string | null)[]) {
  const ids = [...new Set(candidates)].filter((image) => image !== null);
  if (ids.length === 0) return;
  const isUnused = IMAGE_COLUMNS.map(
    ([table, column]) =>
      sql`not exists (select from ${sql.table(table)} where ${sql.ref(column)} = candidate)`,
  );
  const { rows } = await sql<{ candidate: string }>`
    select candidate from unnest(array[${sql.join(ids)}]::text[]) as candidate
    where ${sql.join(isUnused, sql` and `)}
  `.execute(db);
  await Promise.all(rows.map(({ candidate }) => images.remove(candidate)));
}
