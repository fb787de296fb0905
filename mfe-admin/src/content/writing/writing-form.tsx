import { toast } from '@terrace/sdk';
import { Button } from '@terrace/ui/button';
import { Field } from '@terrace/ui/field';
import { Form, type FormValues, SubmitButton } from '@terrace/ui/form';
import { Panel } from '@terrace/ui/layout';
import { Notice } from '@terrace/ui/notice';
import { type ReactNode, useState } from 'react';
import { useDraft } from '../../kit/editing/use-draft.ts';
import { useLabels } from '../../labels/use-labels.ts';
import { LinkDialog, PictureDialog } from './insert-dialogs.tsx';
import { Toolbar } from './toolbar.tsx';
import { useEditor } from './use-editor.ts';
import styles from './writing.module.css';

interface WritingFormProps {
  /** What an unsaved text is kept under. */
  name: string;
  saved: string;
  isRequired?: boolean;
  onSave: (values: FormValues, html: string) => Promise<unknown>;
  /** Fields above the text. `children` are those below it. */
  before?: ReactNode;
  children?: ReactNode;
}

/** A form around a rich text editor. */
export function WritingForm({
  name,
  saved,
  isRequired,
  onSave,
  before,
  children,
}: WritingFormProps) {
  const label = useLabels();
  const [draft, keepDraft] = useDraft(name);
  const [isRestored, setIsRestored] = useState(draft.html !== undefined);
  const [dialog, setDialog] = useState<'link' | 'picture'>();
  const [element, setElement] = useState<HTMLElement | null>(null);
  const editor = useEditor(element, {
    html: draft.html ?? saved,
    label: label('editor.text'),
    onChange: (html) => keepDraft({ html }),
  });
  const close = () => setDialog(undefined);

  function dropDraft() {
    keepDraft({});
    setIsRestored(false);
  }

  function discard() {
    editor?.commands.setContent(saved);
    dropDraft();
  }

  async function save(values: FormValues) {
    const html = editor?.getHTML() ?? saved;
    await onSave(values, html);
    // What was typed during the save is still a draft.
    if (!editor || editor.isDestroyed || editor.getHTML() === html) dropDraft();
    toast.success(label('form.saved'));
  }

  return (
    <Panel>
      <Form
        onSubmit={save}
        validate={() => ({
          html: isRequired && !editor?.getText().trim() ? label('editor.empty') : undefined,
        })}
      >
        {isRestored && (
          <Notice
            action={
              <Button size="small" onClick={discard}>
                {label('editor.discard')}
              </Button>
            }
          >
            {label('editor.restored')}
          </Notice>
        )}
        {before}
        <Field name="html" label={label('editor.text')}>
          {() => (
            <div className={styles.editor}>
              {editor && <Toolbar editor={editor} onInsert={setDialog} />}
              <div ref={setElement} />
            </div>
          )}
        </Field>
        {children}
        <SubmitButton>{label('form.save')}</SubmitButton>
      </Form>
      {editor && dialog === 'link' && <LinkDialog editor={editor} onClose={close} />}
      {editor && dialog === 'picture' && <PictureDialog editor={editor} onClose={close} />}
    </Panel>
  );
}
