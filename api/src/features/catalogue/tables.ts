import type { FeedPreferences } from '@terrace/contracts/catalogue/feed';
import type {
  HomeSectionType,
  ReportStatus,
  SeoPage,
  SitePageName,
} from '@terrace/contracts/rules/catalogue';
import type { ParameterType, RentDuration } from '@terrace/contracts/rules/listings';
import type { Generated } from 'kysely';

interface Mark {
  user_id: number;
  property_id: number;
  created_at: Generated<Date>;
}

export interface CatalogueTables {
  categories: {
    id: Generated<number>;
    slug: string;
    name: string;
    image: string | null;
    position: Generated<number>;
  };
  parameters: {
    id: Generated<number>;
    code: string | null;
    name: string;
    type: ParameterType;
    options: Generated<string[]>;
    is_required: Generated<boolean>;
    image: string | null;
  };
  category_parameters: { category_id: number; parameter_id: number; position: Generated<number> };
  facilities: {
    id: Generated<number>;
    name: string;
    image: string | null;
    position: number | null;
  };
  city_images: { city_key: string; image: string };
  articles: {
    id: Generated<number>;
    slug: string;
    title: string;
    summary: string;
    /** Plain text, with a blank line between paragraphs. */
    body: string;
    /** Sanitised. Null where the body was given as plain text. */
    html: string | null;
    is_draft: Generated<boolean>;
    image: string | null;
    category_id: number | null;
    published_at: Generated<Date>;
  };
  favourites: Mark;
  interests: Mark;
  /** Filled by a trigger on `properties`. */
  price_history: {
    id: Generated<number>;
    property_id: number;
    price_minor: number;
    rent_duration: RentDuration | null;
    created_at: Generated<Date>;
  };
  property_views: { property_id: number; day: Date; count: number };
  report_reasons: { id: Generated<number>; reason: string; position: number | null };
  reports: Mark & {
    id: Generated<number>;
    reason: string;
    message: string;
    status: Generated<ReportStatus>;
  };
  contact_choices: { user_id: number; allows_calls: boolean; allows_whatsapp: boolean };
  feed_preferences: { user_id: number; preferences: FeedPreferences };
  contact_messages: {
    id: Generated<number>;
    first_name: string;
    last_name: string;
    email: string;
    subject: string;
    message: string;
    is_handled: Generated<boolean>;
    created_at: Generated<Date>;
  };
  faqs: { id: Generated<number>; question: string; answer: string; position: Generated<number> };
  site_pages: {
    name: SitePageName;
    body: string;
    html: string | null;
    updated_at: Generated<Date>;
  };
  seo_settings: {
    page: SeoPage;
    title: string;
    description: string;
    keywords: string;
    image: string | null;
  };
  slides: {
    id: Generated<number>;
    image: string;
    title: string;
    link: string;
    position: Generated<number>;
  };
  home_sections: { type: HomeSectionType; title: string; is_shown: boolean; position: number };
  geocoder_turns: { next_at: Date };
}
