import type {
  ProjectStage,
  PropertyType,
  RentDuration,
  ReviewStatus,
} from '@terrace/contracts/rules/listings';
import type { UploadKind } from '@terrace/contracts/rules/photos';
import type { Generated, GeneratedAlways, Selectable } from 'kysely';

interface ListingColumns {
  id: Generated<number>;
  owner_id: number;
  category_id: number;
  slug: string;
  title: string;
  description: string;
  title_image: string | null;
  video_link: Generated<string>;
  address: Generated<string>;
  city: string;
  state: string;
  country: string;
  latitude: number | null;
  longitude: number | null;
  meta_title: Generated<string>;
  meta_description: Generated<string>;
  meta_keywords: Generated<string>;
  meta_image: string | null;
  review_status: Generated<ReviewStatus>;
  reject_reason: string | null;
  is_active: Generated<boolean>;
  is_public: GeneratedAlways<boolean>;
  view_count: Generated<number>;
  revision: Generated<number>;
  expires_at: Date | null;
  approved_values: Record<string, unknown> | null;
  request_key: string | null;
  created_at: Generated<Date>;
  updated_at: Generated<Date>;
}

/** By parameter id. Numbers are stored as numbers, and areas in square metres. */
export type ParameterValues = Record<string, string | number>;

export interface ListingTables {
  properties: ListingColumns & {
    type: PropertyType;
    rent_duration: RentDuration | null;
    price_minor: number;
    currency: string;
    client_address: Generated<string>;
    panorama_image: string | null;
    is_premium: Generated<boolean>;
    parameter_values: Generated<ParameterValues>;
    search_words: string;
    city_key: string;
    import_source: string | null;
    import_id: string | null;
    import_photos: string | null;
    is_withdrawn: Generated<boolean>;
  };
  property_facilities: { property_id: number; facility_id: number; distance_metres: number };
  projects: ListingColumns & { stage: ProjectStage };
  listing_media: {
    id: Generated<number>;
    property_id: number | null;
    project_id: number | null;
    kind: 'gallery' | 'plan' | 'document';
    file: string;
    name: Generated<string>;
    position: Generated<number>;
  };
  advertisements: {
    id: Generated<number>;
    owner_id: number;
    property_id: number | null;
    project_id: number | null;
    status: Generated<ReviewStatus>;
    reject_reason: string | null;
    days: Generated<number>;
    starts_at: Date | null;
    ends_at: Date | null;
    subscription_id: number | null;
    created_at: Generated<Date>;
  };
  uploads: {
    file: string;
    owner_id: number;
    kind: UploadKind;
    name: string;
    created_at: Generated<Date>;
  };
}

export type Listing = Selectable<ListingColumns>;
export type Property = Selectable<ListingTables['properties']>;
export type Project = Selectable<ListingTables['projects']>;
export type ListingMedia = Selectable<ListingTables['listing_media']>;
export type Advertisement = Selectable<ListingTables['advertisements']>;
