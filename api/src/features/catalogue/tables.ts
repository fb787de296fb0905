import type { ParameterType } from '@terrace/contracts/rules/listings';
import type { Generated } from 'kysely';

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
  facilities: { id: Generated<number>; name: string; image: string | null };
  city_images: { city_key: string; image: string };
  articles: {
    id: Generated<number>;
    slug: string;
    title: string;
    summary: string;
    /** Plain text, with a blank line between paragraphs. */
    body: string;
    image: string | null;
    category_id: number | null;
    published_at: Generated<Date>;
  };
}
