import { readdirSync, readFileSync } from 'node:fs';
import { ENGLISH_PREFIX } from '@terrace/contracts/rules/languages';

type Labels = Record<string, string>;

const HERE = new URL('./', import.meta.url);

/** A language's files as one map, with each key under its namespace: `error` for `error.chat.json`. */
export function readLanguage(code: string): Labels {
  const folder = new URL(`${code}/`, HERE);
  const entries = readdirSync(folder)
    .filter((file) => file.endsWith('.json'))
    .flatMap((file) => {
      const labels = JSON.parse(readFileSync(new URL(file, folder), 'utf8')) as Labels;
      return Object.entries(labels).map(
        ([key, label]) => [`${file.split('.')[0]}.${key}`, label] as const,
      );
    });
  return Object.fromEntries(entries);
}

/** The originals of what the server itself says: refusals and notices. */
export const SERVER_ENGLISH = readLanguage('en');

/** The English of the refusals that have variants, by which the browser recognises each one. */
const REFUSAL_PATTERNS = Object.fromEntries(
  Object.entries(SERVER_ENGLISH)
    .filter(([key]) => /^error\.\w+\./.test(key))
    .map(([key, english]) => [ENGLISH_PREFIX + key, english]),
);

const BUILT_IN = new Map(
  readdirSync(HERE, { withFileTypes: true })
    .filter((entry) => entry.isDirectory() && entry.name !== 'en')
    .map(({ name }) => [name, readLanguage(name)]),
);

/** `es-MX` starts from `es`. */
export const builtInFor = (code: string) => BUILT_IN.get(code) ?? BUILT_IN.get(code.slice(0, 2));

export const isModelTranslated = (code: string) => builtInFor(code) !== undefined;

/** The labels that ship with Terrace, under the operator's own. */
export function withBuiltInLabels(code: string, overrides: Labels): Labels {
  const labels = { ...builtInFor(code), ...overrides };
  const patterns = Object.entries(REFUSAL_PATTERNS).filter(
    ([key]) => key.slice(ENGLISH_PREFIX.length) in labels,
  );
  return { ...labels, ...Object.fromEntries(patterns) };
}
