import { useState } from 'react';

type Texts = Record<string, string>;

function read(key: string): Texts {
  try {
    const stored = Object.entries(JSON.parse(localStorage.getItem(key) ?? '{}') as object);
    return Object.fromEntries(stored.filter(([, text]) => typeof text === 'string'));
  } catch {
    return {};
  }
}

/** Unsaved texts, kept in the browser so that a closed tab or an ended session loses none. */
export function useDraft(name: string) {
  const key = `admin.draft.${name}`;
  const [draft, setDraft] = useState(() => read(key));
  function keep(texts: Texts) {
    setDraft(texts);
    try {
      if (Object.keys(texts).length === 0) localStorage.removeItem(key);
      else localStorage.setItem(key, JSON.stringify(texts));
    } catch {
      // Without storage, the draft lasts as long as the page.
    }
  }
  return [draft, keep] as const;
}
