const PLURAL_FORM = /_(zero|one|two|few|many)$/;

/** `rooms` for `rooms_one`. A refusal's key may end like a plural form without being one. */
export function baseOf(key: string, english: Record<string, string>) {
  const base = key.replace(PLURAL_FORM, '');
  return Object.hasOwn(english, base) ? base : key;
}

export const placeholdersOf = (label: string) => [...new Set(label.match(/\{\w+\}/g))].sort();

/** A translation has its original's placeholders, but a plural form may say its number in words. */
export function placeholdersFit(original: string, translated: string, isPluralForm: boolean) {
  const compared = (text: string) =>
    placeholdersOf(text)
      .filter((name) => !isPluralForm || name !== '{count}')
      .join();
  return compared(original) === compared(translated);
}

/** The plural forms that the counts from 1 to 10 need. */
export function everydayForms(language: string) {
  const rules = new Intl.PluralRules(language);
  const forms = new Set(Array.from({ length: 10 }, (_, index) => rules.select(index + 1)));
  return [...forms].filter((form) => form !== 'other');
}
