import type { GalleryPicture } from '@terrace/contracts/catalogue/listing';
import type { Database } from '../../core/database.ts';
import type { RequestContext } from '../../core/feature.ts';
import type { Listing, ListingMedia } from '../listings/tables.ts';
import { documentUrl } from '../media/document-url.ts';
import { categoryOf, type Taxonomy } from './taxonomy.ts';

export const LISTING_CARD_COLUMNS = [
  'id',
  'slug',
  'title',
  'title_image',
  'city',
  'state',
  'country',
  'latitude',
  'longitude',
  'category_id',
  'owner_id',
  'created_at',
] as const;

export const presentListingCard = (
  row: Pick<Listing, (typeof LISTING_CARD_COLUMNS)[number]>,
  taxonomy: Taxonomy,
) => ({
  id: row.id,
  slug_id: row.slug,
  title: row.title,
  city: row.city,
  state: row.state,
  country: row.country,
  latitude: row.latitude,
  longitude: row.longitude,
  category: categoryOf(taxonomy, row).summary,
  added_by: row.owner_id,
  created_at: row.created_at.toISOString(),
});

export const presentListingDetail = (
  row: Listing,
  media: ListingMedia[],
  { imageUrl, origin }: RequestContext,
) => ({
  description: row.description,
  category_id: row.category_id,
  video_link: row.video_link,
  documents: media
    .filter(({ kind }) => kind === 'document')
    .map(({ id, name, file }) => ({ id, file_name: name, file: documentUrl(origin, file) })),
  meta_title: row.meta_title,
  meta_description: row.meta_description,
  meta_keywords: row.meta_keywords,
  meta_image: imageUrl(row.meta_image),
  status: row.is_active ? (1 as const) : (0 as const),
  request_status: row.review_status,
  updated_at: row.updated_at.toISOString(),
});

export const presentGallery = (
  media: ListingMedia[],
  { imageUrl }: RequestContext,
): GalleryPicture[] =>
  media
    .filter(({ kind }) => kind === 'gallery')
    .map(({ id, file, name }) => ({ id, image_url: imageUrl(file), name }));

export const readMedia = (db: Database, column: 'property_id' | 'project_id', ids: number[]) =>
  db
    .selectFrom('listing_media')
    .selectAll()
    .where(column, 'in', ids)
    .orderBy('position')
    .orderBy('id')
    .execute();
