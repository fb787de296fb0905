import { exportProperties } from '@terrace/contracts/imports/imports';
import { toMajorUnits } from '@terrace/contracts/rules/money';
import { stringify } from 'csv-stringify/sync';
import { sql } from 'kysely';
import { implement } from '../../../core/feature.ts';
import { loadCategories } from '../load-categories.ts';
import { guard } from '../mapping/cell-guard.ts';
import { FACTS } from '../mapping/facts.ts';
import { exactNumber } from '../reading/table.ts';

const ROWS_PER_PART = 1000;

const HEADER = [
  'terrace_id',
  'title',
  'description',
  'category',
  'offer',
  'price',
  'currency',
  'rent_period',
  'address',
  'city',
  'state',
  'country',
  'latitude',
  'longitude',
  ...FACTS.map((code) => (code.endsWith('_area') ? `${code}_m2` : code)),
  'photos',
];

export const exportPropertiesRoute = implement(
  exportProperties,
  async ({ db, user, input, imageUrl }) => {
    const categories = await loadCategories(db);
    const properties = await db
      .selectFrom('properties')
      .selectAll()
      .select(
        sql<
          string[]
        >`array(select file from listing_media where property_id = properties.id and kind = 'gallery' order by position, id)`.as(
          'gallery',
        ),
      )
      .where('owner_id', '=', user.id)
      .where('id', '>', input.after ?? 0)
      .orderBy('id')
      .limit(ROWS_PER_PART)
      .execute();

    const rows = properties.map((property) => {
      const {
        slug,
        title,
        description,
        type,
        currency,
        address,
        city,
        state,
        country,
        latitude,
        longitude,
      } = property;
      const category = categories.find(({ id }) => id === property.category_id);
      const price = toMajorUnits(property.price_minor, currency);
      const facts = FACTS.map(
        (code) => property.parameter_values[category?.parameterIds.get(code) ?? 0],
      );
      const photos = [property.title_image, ...property.gallery]
        .map(imageUrl)
        .filter(Boolean)
        .join(' | ');
      return [
        slug,
        title,
        description,
        category?.slug,
        type,
        price,
        currency,
        property.rent_duration,
        address,
        city,
        state,
        country,
        latitude,
        longitude,
        ...facts,
        photos,
      ];
    });

    const isFirst = input.after === undefined;
    const csv = stringify(isFirst ? [HEADER, ...rows] : rows, {
      // The mark tells Excel that the text is UTF-8.
      bom: isFirst,
      record_delimiter: 'windows',
      // All text is quoted, so that a spreadsheet which splits at semicolons finds no formula either.
      quoted_string: true,
      cast: { string: guard, number: exactNumber },
    });
    return { data: { csv, next: properties[ROWS_PER_PART - 1]?.id ?? null } };
  },
);
