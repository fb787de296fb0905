import { sql } from 'kysely';

/** A `jsonb` value. It travels as text because the two drivers encode arrays differently. */
export const jsonb = <Value>(value: Value) => sql<Value>`${JSON.stringify(value)}::text::jsonb`;
