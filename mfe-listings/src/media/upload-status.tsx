import { Button } from '@terrace/ui/button';
import { RotateCw } from 'lucide-react';
import type { Attachment } from '../draft/draft.ts';
import { useListingForm } from '../form/form-context.ts';
import { useLabels } from '../labels/use-labels.ts';
import styles from './media.module.css';

/** A file's progress, or why it has not arrived. Nothing once it has. */
export function UploadStatus({ attachment: { key, name, url } }: { attachment: Attachment }) {
  const label = useLabels();
  const { uploads } = useListingForm();
  const state = uploads.states[key];
  if (url) return null;
  if (state && !state.problem) {
    return (
      <progress
        className={styles.progress}
        value={state.progress}
        aria-label={label('upload.sending', { name })}
      />
    );
  }
  return (
    <div className={styles.problem}>
      <p role="alert">{state?.problem ?? label('upload.interrupted', { name })}</p>
      {state?.canRetry && (
        <Button size="small" icon={RotateCw} onClick={() => uploads.retry(state)}>
          {label('upload.retry')}
        </Button>
      )}
    </div>
  );
}
