import { fieldRefusal, Refusal } from '@terrace/infra/refusal';
import { sql } from 'kysely';
import type { Database } from '../../../core/database.ts';
import type { RequestContext } from '../../../core/feature.ts';
import { uploadArtwork } from '../../settings/upload-artwork.ts';

type TaxonomyTable = 'categories' | 'parameters' | 'facilities';

const ICON_SIDE = 256;

/** One operator's change at a time, so that what a change has checked stays true until it ends. */
export const changeTaxonomy = <Result>(
  db: Database,
  work: (transaction: Database) => Promise<Result>,
) =>
  db.transaction().execute(async (transaction) => {
    await sql`lock table categories, parameters, facilities in share row exclusive mode`.execute(
      transaction,
    );
    return work(transaction);
  });

interface NamedInput {
  id?: number;
  name?: string;
  image?: File;
  remove_image?: boolean;
}

/** Stores the icon, checks that the name is free, and gives `save` the columns for both. */
export const saveNamed = (
  { db, images, input }: RequestContext & { input: NamedInput },
  table: TaxonomyTable,
  save: (
    transaction: Database,
    columns: { name?: string; image?: string | null },
  ) => Promise<{ id: number }>,
) =>
  images.withUploads(async (upload) => {
    const { id = 0, name, image: file, remove_image } = input;
    const unlessSent = remove_image ? null : undefined;
    const image = file ? await uploadArtwork(upload, file, 'image', ICON_SIDE) : unlessSent;
    return changeTaxonomy(db, async (transaction) => {
      const others = await transaction
        .selectFrom(table)
        .select('name')
        .where('id', '!=', id)
        .execute();
      if (others.some((other) => other.name.toLowerCase() === name?.toLowerCase()))
        throw fieldRefusal('name', 'name_taken', 'Another one already has this name.');
      return { data: await save(transaction, { name, image }) };
    });
  });

export const counted = (count: number, one: string, many: string) =>
  count === 0 ? [] : [`${count} ${count === 1 ? one : many}`];

export function refuseIfUsed(name: string, uses: string[]) {
  if (uses.length === 0) return;
  const list = new Intl.ListFormat('en').format(uses);
  throw new Refusal(409, 'still_used', `${name} is still used by ${list}.`);
}

/** Takes an id out of members' feed preferences, or puts another in its place. */
export const replaceInFeeds = (
  transaction: Database,
  list: 'category_ids' | 'outdoor_facilitiy_ids',
  id: number,
  replacement: number | null = null,
) =>
  sql`
    update feed_preferences set preferences = preferences || jsonb_build_object(${sql.lit(list)}, array(
      select distinct kept
      from jsonb_array_elements_text(preferences -> ${sql.lit(list)}) as wanted,
        coalesce(nullif(wanted::integer, ${id}), ${replacement}) as kept
      where kept is not null
    ))
    where preferences -> ${sql.lit(list)} @> to_jsonb(${id}::integer)
  `.execute(transaction);
