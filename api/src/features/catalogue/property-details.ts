import type { PropertyDetail } from '@terrace/contracts/catalogue/property';
import type { RequestContext } from '../../core/feature.ts';
import type { User } from '../accounts/tables.ts';
import type { Property } from '../listings/tables.ts';
import { fromMetres } from './measures.ts';
import { presentListingDetail, presentPicture } from './present-listing.ts';
import { presentPropertyCard } from './property-cards.ts';
import { readTaxonomy } from './taxonomy.ts';

/** Properties in full, in the same few queries however many there are. The caller checks access. */
export async function presentPropertyDetails(
  rows: Property[],
  context: RequestContext & { user: User | undefined },
): Promise<PropertyDetail[]> {
  if (rows.length === 0) return [];
  const { db, user, imageUrl } = context;
  const unit = context.settings.distance_option;
  const ids = rows.map(({ id }) => id);

  const [taxonomy, owners, pictures, facilities] = await Promise.all([
    readTaxonomy(context),
    db
      .selectFrom('users')
      .select(['id', 'name', 'slug', 'picture', 'verification_status'])
      .where('id', 'in', [...new Set(rows.map(({ owner_id }) => owner_id))])
      .execute(),
    db
      .selectFrom('listing_media')
      .select(['id', 'property_id', 'file', 'name'])
      .where('property_id', 'in', ids)
      .where('kind', '=', 'gallery')
      .orderBy('position')
      .orderBy('id')
      .execute(),
    db
      .selectFrom('property_facilities')
      .innerJoin('facilities', 'facilities.id', 'facility_id')
      .select(['property_id', 'facility_id', 'name', 'image', 'distance_metres'])
      .where('property_id', 'in', ids)
      .orderBy('distance_metres')
      .orderBy('facility_id')
      .execute(),
  ]);

  return rows.flatMap((row) => {
    const owner = owners.find(({ id }) => id === row.owner_id);
    // The account, and with it the property, was deleted a moment ago.
    if (!owner) return [];
    const isOfRow = ({ property_id }: { property_id: number | null }) => property_id === row.id;
    return {
      ...presentPropertyCard(row, taxonomy, context),
      ...presentListingDetail(row, context),
      address: row.address,
      three_d_image: imageUrl(row.panorama_image),
      gallery: pictures.filter(isOfRow).map((picture) => presentPicture(picture, context)),
      assign_facilities: facilities.filter(isOfRow).map((facility) => ({
        facility_id: facility.facility_id,
        name: facility.name,
        image: imageUrl(facility.image),
        distance: fromMetres(facility.distance_metres, unit),
        unit,
      })),
      total_view: row.view_count,
      customer_name: owner.name,
      customer_slug_id: owner.slug,
      profile: imageUrl(owner.picture),
      is_verified: owner.verification_status === 'success',
      ...(user?.id === owner.id && {
        client_address: row.client_address,
        reject_reason: row.reject_reason === null ? null : { reason: row.reject_reason },
      }),
    };
  });
}
