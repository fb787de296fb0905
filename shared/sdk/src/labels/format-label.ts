import { numberFormat, pluralRules } from '../format/intl-cache.ts';

export type LabelValues = Record<string, string | number>;

/**
 * Picks a label and fills in its `{placeholders}`. With a `count`, the key's plural form
 * (`key_one`, `key_few` and so on) is used if the catalogue has it; the bare key is the rest.
 */
export function formatLabel(
  catalogue: Readonly<Record<string, string>>,
  key: string,
  locale: string,
  values: LabelValues,
): string | undefined {
  const { count } = values;
  const form =
    typeof count === 'number' && catalogue[`${key}_${pluralRules(locale).select(count)}`];
  const template = form || catalogue[key];
  return template?.replace(/\{(\w+)\}/g, (placeholder, name: string) => {
    const value = (Object.hasOwn(values, name) ? values[name] : undefined) ?? placeholder;
    return typeof value === 'number' ? numberFormat(locale).format(value) : value;
  });
}
