import type { Draft } from './draft.ts';

const storageKey = (name: string) => `listings.draft.1.${name}`;

const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

const isText = (value: unknown) => typeof value === 'string';

const isAttachment = (value: unknown) =>
  isRecord(value) && isText(value.key) && isText(value.name) && isText(value.url ?? '');

function isDraft(value: unknown): value is Draft {
  if (!isRecord(value) || !isRecord(value.values) || !isRecord(value.files)) return false;
  return (
    isText(value.key) &&
    isText(value.locale) &&
    Intl.getCanonicalLocales(value.locale).length === 1 &&
    Number.isInteger(value.step) &&
    Object.values(value.values).every(isText) &&
    Object.values(value.files).every((list) => Array.isArray(list) && list.every(isAttachment))
  );
}

/** Undefined if there is none, or if storage is damaged or out of reach. */
export function readDraft(name: string): Draft | undefined {
  try {
    const stored: unknown = JSON.parse(localStorage.getItem(storageKey(name)) ?? 'null');
    return isDraft(stored) ? stored : undefined;
  } catch {
    return undefined;
  }
}

/** Stores a draft, or removes it. Returns whether the browser allowed that. */
export function storeDraft(name: string, draft: Draft | undefined): boolean {
  try {
    if (draft) localStorage.setItem(storageKey(name), JSON.stringify(draft));
    else localStorage.removeItem(storageKey(name));
    return true;
  } catch {
    return false;
  }
}
