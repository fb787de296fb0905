type Labels = Record<string, string>;

const PLURAL_FORM = /_(zero|one|two|few|many)$/;

/** `rooms` for `rooms_one`. A refusal's key may end like a plural form without being one. */
function baseOf(key: string, english: Labels) {
  const base = key.replace(PLURAL_FORM, '');
  return base in english ? base : key;
}

const placeholdersOf = (label: string) => [...new Set(label.match(/\{\w+\}/g))].sort();

/** The plural forms that the counts from 1 to 10 need. */
function everydayForms(language: string) {
  const rules = new Intl.PluralRules(language);
  const forms = new Set(Array.from({ length: 10 }, (_, index) => rules.select(index + 1)));
  return [...forms].filter((form) => form !== 'other');
}

export function translationProblems(english: Labels, translated: Labels, language: string) {
  const needed = Object.keys(english)
    .filter((key) => baseOf(key, english) === key)
    .flatMap((key) =>
      `${key}_one` in english
        ? [key, ...everydayForms(language).map((form) => `${key}_${form}`)]
        : [key],
    );
  const problems = needed.filter((key) => !translated[key]?.trim()).map((key) => `missing ${key}`);

  for (const [key, label] of Object.entries(translated)) {
    const base = baseOf(key, english);
    if (!(base in english)) {
      problems.push(`unknown ${key}`);
      continue;
    }
    // A plural form may say its number in words.
    const compared = (text: string) =>
      placeholdersOf(text)
        .filter((name) => base === key || name !== '{count}')
        .join();
    if (compared(label) !== compared(english[base])) problems.push(`other placeholders in ${key}`);
  }
  return problems;
}

/** Templates such as `field.${name}` or `${step}.title`, as patterns for the keys they can make. */
function keyTemplatesIn(code: string) {
  return [...code.matchAll(/`((?:[\w.-]|\$\{[^{}`]+\})+)`/g)]
    .map(([, template]) => template.split(/\$\{[^{}]+\}/))
    .filter((parts) => parts.length > 1 && /[a-z]{2}/i.test(parts.join('')))
    .map((parts) => new RegExp(`^${parts.map((part) => part.replaceAll('.', '\\.')).join('.+')}$`));
}

export function unusedKeys(keys: string[], code: string) {
  const templates = keyTemplatesIn(code);
  return keys.filter(
    (key) =>
      !code.includes(`'${key}'`) &&
      !code.includes(`"${key}"`) &&
      !templates.some((template) => template.test(key)),
  );
}

export const baseKeys = (english: Labels) => [
  ...new Set(Object.keys(english).map((key) => baseOf(key, english))),
];

/** The keys given to a `Refusal`, to a function that makes one, or to a field's problem. */
export function refusalKeysIn(code: string) {
  const places = [
    /(?:new Refusal|fieldRefusal)\(\s*[^,]+,\s*'(\w+)'/g,
    /\brefuse\w*\(\s*(?:'\w+',\s*)?'([a-z]+_\w+)',(?!\s*'\w+',)/g,
    /\bkey: '(\w+)',\s*message\b/g,
  ];
  return [...new Set(places.flatMap((place) => [...code.matchAll(place)].map(([, key]) => key)))];
}
