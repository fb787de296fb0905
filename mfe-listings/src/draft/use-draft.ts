import { useSession } from '@terrace/sdk';
import { useRef, useState } from 'react';
import { readDraft, storeDraft } from './draft-storage.ts';
import { type Attachment, type Draft, filesOf, randomKey } from './draft.ts';

export type DraftEditor = ReturnType<typeof useDraft>;

/**
 * A form's state, stored in this browser at every change under its owner's id. It lives outside
 * the shared store, which signing out empties and other tabs write to.
 */
export function useDraft(subject: string, blank: Draft) {
  const userId = useSession().user?.id;
  const [{ name, restored }] = useState(() => {
    const stored = `${userId}.${subject}`;
    return { name: stored, restored: readDraft(stored) };
  });
  const [draft, setDraft] = useState(restored ?? blank);
  const [storage, setStorage] = useState<'empty' | 'restored' | 'saved' | 'refused'>(
    restored ? 'restored' : 'empty',
  );
  // Uploads finish between renders, and even after the page has been left.
  const latest = useRef(draft);

  function change(changes: Partial<Draft>) {
    latest.current = { ...latest.current, ...changes };
    setDraft(latest.current);
    if (latest.current.key) setStorage(storeDraft(name, latest.current) ? 'saved' : 'refused');
  }

  return {
    draft,
    storage,
    change,
    current: () => latest.current,
    setValues: (values: Draft['values']) =>
      change({ key: randomKey(), values: { ...latest.current.values, ...values } }),
    setFiles: (field: string, update: (files: Attachment[]) => Attachment[]) =>
      change({
        key: randomKey(),
        files: { ...latest.current.files, [field]: update(filesOf(latest.current, field)) },
      }),
    forget: () => storeDraft(name, undefined),
    startAgain() {
      storeDraft(name, undefined);
      latest.current = blank;
      setDraft(blank);
      setStorage('empty');
    },
  };
}
