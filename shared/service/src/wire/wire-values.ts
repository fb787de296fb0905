import { z } from 'zod';
import { isFields } from './request-fields.ts';

const DECIMAL = /^[+-]?(\d+\.?\d*|\.\d+)(e[+-]?\d+)?$/i;
const FLAGS = new Map([
  ['1', true],
  ['true', true],
  ['0', false],
  ['false', false],
]);

/** PostgreSQL can store neither NUL nor half of a surrogate pair. Forms send line breaks as CRLF. */
const storable = (text: string) => text.replaceAll('\0', '').replace(/\r\n?/g, '\n').toWellFormed();

function fromText(schema: z.core.$ZodType, text: string): unknown {
  if (schema instanceof z.core.$ZodString) return storable(text);
  const trimmed = storable(text).trim();
  if (trimmed === '') return undefined;
  const spelledAs = (choice: unknown) => String(choice).toLowerCase() === trimmed.toLowerCase();

  if (schema instanceof z.core.$ZodNumber) return DECIMAL.test(trimmed) ? Number(trimmed) : text;
  if (schema instanceof z.ZodBoolean) return FLAGS.get(trimmed.toLowerCase()) ?? text;
  if (schema instanceof z.ZodLiteral) return [...schema.values].find(spelledAs) ?? text;
  if (schema instanceof z.ZodEnum) return schema.options.find(spelledAs) ?? text;
  if (schema instanceof z.ZodArray) return fromWire(schema, trimmed.split(','));
  // Clients send a picture's current address back when it has not changed.
  if (schema instanceof z.ZodFile && /^https?:\/\//.test(trimmed)) return undefined;
  return storable(text);
}

/**
 * Forms and query strings carry only text. This converts each value to the type that its schema
 * expects, and leaves what does not fit for validation to name.
 */
export function fromWire(schema: z.core.$ZodType, value: unknown): unknown {
  // First, since most of a schema's fields are absent and Zod's `instanceof` is slow.
  if (value === undefined) return undefined;
  if (schema instanceof z.ZodNullable)
    return value === null ? null : fromWire(schema.unwrap(), value);
  if (schema instanceof z.ZodOptional || schema instanceof z.ZodDefault) {
    return fromWire(schema.unwrap(), value);
  }
  if (value === null) return undefined;
  if (schema instanceof z.ZodPipe) return fromWire(schema.in, value);

  if (typeof value === 'string' || typeof value === 'number')
    return fromText(schema, String(value));
  if (schema instanceof z.ZodArray) {
    const items: unknown[] = Array.isArray(value) ? value : [value];
    return items.map((item) => fromWire(schema.element, item)).filter((item) => item !== undefined);
  }
  if (schema instanceof z.ZodObject && isFields(value)) {
    const fields = Object.entries<z.core.$ZodType>(schema.shape).map(
      ([name, field]) => [name, fromWire(field, value[name])] as const,
    );
    return Object.fromEntries(fields.filter(([, converted]) => converted !== undefined));
  }
  if (schema instanceof z.ZodRecord && isFields(value)) {
    return Object.fromEntries(
      Object.entries(value).map(([key, item]) => [storable(key), fromWire(schema.valueType, item)]),
    );
  }
  return value;
}
