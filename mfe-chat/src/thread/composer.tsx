import { Button } from '@terrace/ui/button';
import { TextArea } from '@terrace/ui/field';
import { SendHorizontal } from 'lucide-react';
import { type KeyboardEvent, type SyntheticEvent, useRef, useState } from 'react';
import { useLabels } from '../labels/use-labels.ts';
import { useDraft } from '../sending/unsent.ts';
import { useTextProblem } from '../sending/use-text-problem.ts';
import styles from './composer.module.css';

/** A touch keyboard has no Shift+Enter, and an input method uses Enter to choose a word. */
const isSendKey = ({ key, shiftKey, nativeEvent }: KeyboardEvent) =>
  key === 'Enter' &&
  !shiftKey &&
  !nativeEvent.isComposing &&
  !matchMedia('(pointer: coarse)').matches;

export function Composer({
  conversation,
  onSend,
}: {
  conversation: string;
  onSend: (text: string) => void;
}) {
  const label = useLabels();
  const problemWith = useTextProblem();
  const [draft, setDraft] = useDraft(conversation);
  const [problem, setProblem] = useState<string>();
  const field = useRef<HTMLTextAreaElement>(null);

  function edit(text: string) {
    setDraft(text);
    setProblem(undefined);
  }

  function submit(event: SyntheticEvent) {
    event.preventDefault();
    field.current?.focus();
    const found = problemWith(draft);
    if (found) return setProblem(found);
    onSend(draft.trim());
    edit('');
  }

  return (
    <form className={styles.composer} onSubmit={submit}>
      <TextArea
        ref={field}
        name="message"
        label={label('composer.label')}
        hideLabel
        placeholder={label('composer.placeholder')}
        rows={1}
        value={draft}
        error={problem}
        onChange={(event) => edit(event.target.value)}
        onKeyDown={(event) => isSendKey(event) && submit(event)}
      />
      <Button
        type="submit"
        variant="primary"
        icon={SendHorizontal}
        iconOnly
        aria-label={label('composer.send')}
      />
    </form>
  );
}
