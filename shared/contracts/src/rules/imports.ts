export const IMPORT_MAX_ROWS = 250_000;
export const IMPORT_MAX_BYTES = 100 * 1024 * 1024;

export const IMPORT_FORMATS = ['csv', 'xlsx', 'kyero', 'blm', 'reso'] as const;
export type ImportFormat = (typeof IMPORT_FORMATS)[number];

/** The other formats fix what each of their fields means. */
export const hasOwnColumns = (format: ImportFormat) => format === 'csv' || format === 'xlsx';

/** What a column can hold. Where two fields could take a column, the earlier one does. */
export const IMPORT_FIELDS = [
  'terrace_id',
  'id',
  'title',
  'description',
  'price',
  'rent',
  'currency',
  'rent_period',
  'offer',
  'status',
  'category',
  'type',
  'bedrooms',
  'bathrooms',
  'parking',
  'year_built',
  'floor_area',
  'plot_area',
  'address',
  'street_number',
  'postal_code',
  'city',
  'state',
  'country',
  'latitude',
  'longitude',
  'photos',
] as const;
export type ImportField = (typeof IMPORT_FIELDS)[number];

export const ROW_OUTCOMES = ['created', 'updated', 'skipped'] as const;
export type RowOutcome = (typeof ROW_OUTCOMES)[number];
