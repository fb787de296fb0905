import { testPhoto } from '@terrace/api/testing/test-photo';
import type { Described } from './operations.ts';

const photo = await testPhoto();
export const tomorrow = new Date(Math.ceil(Date.now() / 3_600_000 + 24) * 3_600_000).toISOString();

/** Values that a field's schema does not spell out. */
const BY_NAME = {
  category_id: 1,
  code: 'es',
  color: '#336699',
  cursor: undefined,
  language: 'en',
  mobile: '+12065550142',
  number: '+12065550142',
  parameters: undefined,
  password: 'a long password',
  path: '/search',
  re_password: 'a long password',
  reason_id: 1,
  time_zone: 'Europe/Madrid',
  times: [tomorrow],
};

const BY_FORMAT = {
  binary: photo,
  date: tomorrow.slice(0, 10),
  'date-time': tomorrow,
  email: 'someone@example.test',
  uuid: '2f1c7c0e-5b7a-4c1e-9d55-0d2c3e4f5a6b',
};

/** Whether a field picks a record, which may be somebody else's. */
export const namesRecord = (name: string) =>
  /(^|_)ids?$|^userid$|^current_user$/.test(name) &&
  !/^(category|parameter|facility|outdoor|reason|client|auth|fcm|before|appstore|facebook|twiiter|instagram|youtube)/.test(
    name,
  );

export interface Aim {
  /** For every field that picks a record. */
  id: number;
  slug: string;
  /** For web addresses: the test's own server, since some are fetched. */
  address: string;
}

export function sampleValue(name: string, schema, aim: Aim) {
  if (Object.hasOwn(BY_NAME, name)) return BY_NAME[name];
  if (schema.anyOf) return sampleValue(name, schema.anyOf[0], aim);
  if (schema.enum ?? 'const' in schema) return schema.enum?.[0] ?? schema.const;
  if (schema.type === 'array') return [sampleValue(name, schema.items, aim)];
  if (schema.type === 'object') return sampleFields(schema, aim, () => false);
  if (name === 'slug_id') return aim.slug;
  if (namesRecord(name)) return aim.id;
  if (schema.type === 'boolean') return true;
  if (schema.type !== 'string')
    return Math.min(schema.maximum ?? Infinity, Math.max(schema.minimum ?? 1, 1));
  if (schema.format === 'uri') return aim.address;
  return (
    BY_FORMAT[schema.format] ??
    'sample'.slice(0, schema.maxLength).padEnd(schema.minLength ?? 0, 'x')
  );
}

/** The required fields, and the optional ones that `isWanted`. */
export const sampleFields = (
  schema: Described['schema'],
  aim: Aim,
  isWanted: (name: string) => boolean,
) =>
  Object.fromEntries(
    Object.entries(schema.properties ?? {})
      .filter(([name]) => schema.required?.includes(name) || isWanted(name))
      .map(([name, field]) => [name, sampleValue(name, field, aim)]),
  );
