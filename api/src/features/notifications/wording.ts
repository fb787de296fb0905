import { toMajorUnits } from '@terrace/contracts/rules/money';
import { withLanguage } from '@terrace/contracts/rules/routes';
import type { Services } from '../../core/services.ts';
import { findLanguage } from '../settings/languages.ts';
import { readLanguage, withBuiltInLabels } from '../settings/translations/built-in-labels.ts';

/** Numbers, money and times are written as the reader's language writes them. */
export type NoticeValue =
  | Phrase
  | string
  | number
  | { minor: number; currency: string }
  | { time: string; timeZone: string };

/** A label of the namespace `notice`. It may also use `{site}`, and has plural forms by `count`. */
export interface Phrase {
  label: string;
  values?: Record<string, NoticeValue>;
}

/**
 * Words that are shown as they are, or the labels `LABEL.title` and `LABEL.text`, with
 * `LABEL.subject` where mail needs more than the title.
 */
export type Wording = { title: string; text: string } | Phrase;

const ENGLISH = readLanguage('en');

function writeValue(value: Exclude<NoticeValue, Phrase>, locale: string) {
  if (typeof value === 'string') return value;
  if (typeof value === 'number') return value.toLocaleString(locale);
  if ('time' in value) {
    return new Date(value.time).toLocaleString(locale, {
      weekday: 'long',
      day: 'numeric',
      month: 'long',
      hour: 'numeric',
      minute: '2-digit',
      timeZone: value.timeZone,
      timeZoneName: 'short',
    });
  }
  return toMajorUnits(value.minor, value.currency).toLocaleString(locale, {
    style: 'currency',
    currency: value.currency,
    currencyDisplay: 'narrowSymbol',
    trailingZeroDisplay: 'stripIfInteger',
  });
}

function findTemplate(labels: Record<string, string>, locale: string, phrase: Phrase) {
  const key = `notice.${phrase.label}`;
  const count = phrase.values?.count;
  const form = typeof count === 'number' ? new Intl.PluralRules(locale).select(count) : 'other';
  return labels[`${key}_${form}`] || labels[key];
}

const RIGHT_TO_LEFT_MARK = '\u200f';

/** Keeps a Latin title or a price in one piece inside right-to-left text. */
const isolate = (text: string) => `\u2068${text}\u2069`;

export type Writer = Awaited<ReturnType<typeof writerFor>>;

/** Writes notices in a language, or in the site's if there is no such. Not for use in a transaction. */
export async function writerFor({ db, settingsStore }: Services, wanted: string | null) {
  const settings = await settingsStore.read();
  const stored =
    (wanted ? await findLanguage(db, wanted) : undefined) ??
    (await findLanguage(db, settings.default_language));
  const language = stored?.code ?? 'en';
  const labels = withBuiltInLabels(language, stored?.file_name ?? {});

  // A line takes its direction from its first letter, which may be a Latin title's.
  const start = stored?.rtl ? RIGHT_TO_LEFT_MARK : '';

  function tryPhrase(words: Phrase): string | undefined {
    const translated = findTemplate(labels, language, words);
    const values = new Map<string, NoticeValue>(
      Object.entries({ site: settings.company_name, ...words.values }),
    );
    const template = translated ? start + translated : findTemplate(ENGLISH, 'en', words);
    return template?.replace(/\{(\w+)\}/g, (placeholder, name: string) => {
      const value = values.get(name) ?? placeholder;
      if (typeof value === 'object' && 'label' in value) return phrase(value);
      const text = writeValue(value, translated ? language : 'en');
      return translated && stored?.rtl && name !== 'count' ? isolate(text) : text;
    });
  }
  const phrase = (words: Phrase) => tryPhrase(words) ?? words.label;

  return {
    language,
    phrase,
    notice(wording: Wording) {
      if (!('label' in wording)) return { ...wording, subject: wording.title };
      const { label, values } = wording;
      const title = phrase({ label: `${label}.title`, values });
      return {
        title,
        text: phrase({ label: `${label}.text`, values }),
        subject: tryPhrase({ label: `${label}.subject`, values }) ?? title,
      };
    },
    /** A page's path in this language. */
    link: (path: string) => withLanguage(path, language, { ...settings, languages: [] }),
  };
}
