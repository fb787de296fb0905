import { deleteProperty } from '@terrace/contracts/listings/own-properties';
import { notFound } from '@terrace/infra/refusal';
import type { Database } from '../../core/database.ts';
import { implement } from '../../core/feature.ts';
import type { Property } from './tables.ts';
import { removeUnusedImages } from './unused-images.ts';

async function imagesOf(db: Database, property: Property) {
  const media = await db
    .selectFrom('listing_media')
    .select('file')
    .where('property_id', '=', property.id)
    .where('kind', '!=', 'document')
    .execute();
  const fileParameters = await db
    .selectFrom('parameters')
    .select('id')
    .where('type', '=', 'file')
    .execute();
  return [
    property.title_image,
    property.meta_image,
    property.panorama_image,
    ...media.map(({ file }) => file),
    ...fileParameters.map(({ id }) => property.parameter_values[id]?.toString() ?? null),
  ];
}

export const deletePropertyRoute = implement(deleteProperty, async (call) => {
  const { db, input, user } = call;
  const shown = await db.transaction().execute(async (transaction) => {
    const property = await transaction
      .selectFrom('properties')
      .selectAll()
      .where('id', '=', input.id)
      .where('owner_id', '=', user.id)
      .forUpdate()
      .executeTakeFirst();
    if (!property) throw notFound('The property');
    const pictures = await imagesOf(transaction, property);
    await transaction.deleteFrom('properties').where('id', '=', property.id).execute();
    return pictures;
  });
  await removeUnusedImages(call, shown);
  return { message: 'The property is deleted.', data: null };
});
