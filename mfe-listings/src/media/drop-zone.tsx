import {
  DOCUMENT_EXTENSIONS,
  PHOTO_ACCEPT,
  type UploadKind,
} from '@terrace/contracts/rules/photos';
import { toast } from '@terrace/sdk';
import { Field, type FieldProps } from '@terrace/ui/field';
import { FileUp, ImagePlus } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { filesOf } from '../draft/draft.ts';
import { useListingForm } from '../form/form-context.ts';
import { useLabels } from '../labels/use-labels.ts';
import styles from './drop-zone.module.css';

export interface DropZoneProps extends FieldProps {
  kind: UploadKind;
  /** With room for one, a new file takes the place of the old. */
  max: number;
  isLarge?: boolean;
  children: ReactNode;
}

/** The file input covers the zone unseen, so the browser itself handles dropping and the keyboard. */
export function DropZone({ kind, max, isLarge, children, ...field }: DropZoneProps) {
  const label = useLabels();
  const { draft, uploads } = useListingForm();
  const [isOver, setIsOver] = useState(false);
  const Icon = kind === 'document' ? FileUp : ImagePlus;

  function take(input: HTMLInputElement) {
    const chosen = [...(input.files ?? [])];
    input.value = '';
    const present = filesOf(draft, field.name);
    const replaced = max === 1 && chosen.length > 0 ? present : [];
    for (const { key } of replaced) uploads.remove(field.name, key);
    const room = max - present.length + replaced.length;
    if (chosen.length > room) toast.error(label('upload.tooMany', { count: max }));
    uploads.add(field.name, kind, chosen.slice(0, room));
  }

  return (
    <div className={styles.withFiles}>
      <Field {...field}>
        {(control) => (
          <div
            className={styles.zone}
            data-large={isLarge || undefined}
            data-over={isOver || undefined}
          >
            <input
              type="file"
              multiple={max > 1}
              accept={kind === 'document' ? DOCUMENT_EXTENSIONS.join() : PHOTO_ACCEPT}
              onChange={({ target }) => take(target)}
              onDragEnter={() => setIsOver(true)}
              onDragLeave={() => setIsOver(false)}
              onDrop={() => setIsOver(false)}
              {...control}
            />
            <Icon size={isLarge ? 32 : 20} strokeWidth={1.75} />
            {label(max > 1 ? 'upload.dropMany' : 'upload.dropOne')}
          </div>
        )}
      </Field>
      {/* After the field's error, which many photos would push off the screen. */}
      {children}
    </div>
  );
}
