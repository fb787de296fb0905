import type { Database } from '../../core/database.ts';

interface Attachments {
  /** Image ids, in order. */
  gallery: string[];
  facilities: { facility_id: number; distance_metres: number }[];
}

/** Writes the rows that belong to a new property. Call it in the property's transaction. */
export async function attachToProperty(
  transaction: Database,
  property_id: number,
  { gallery, facilities }: Attachments,
) {
  if (gallery.length > 0) {
    await transaction
      .insertInto('listing_media')
      .values(gallery.map((file, position) => ({ property_id, kind: 'gallery', file, position })))
      .execute();
  }
  if (facilities.length > 0) {
    await transaction
      .insertInto('property_facilities')
      .values(facilities.map((facility) => ({ ...facility, property_id })))
      .execute();
  }
}
