import { Button } from '@terrace/ui/button';
import { Picture } from '@terrace/ui/picture';
import { FileText, Image, X } from 'lucide-react';
import { filesOf } from '../draft/draft.ts';
import { useListingForm } from '../form/form-context.ts';
import { useLabels } from '../labels/use-labels.ts';
import { DropZone, type DropZoneProps } from './drop-zone.tsx';
import styles from './media.module.css';
import { UploadStatus } from './upload-status.tsx';

/** Takes files whose order does not matter, and lists them. */
export function FileField(props: Omit<DropZoneProps, 'children'>) {
  const label = useLabels();
  const { draft, uploads } = useListingForm();
  const files = filesOf(draft, props.name);
  const Icon = props.kind === 'document' ? FileText : Image;
  return (
    <DropZone {...props}>
      {files.length > 0 && (
        <ul className={styles.files}>
          {files.map((file) => (
            <li key={file.key}>
              {file.url && props.kind !== 'document' ? (
                <Picture
                  src={file.url}
                  alt=""
                  sizes="64px"
                  ratio="3 / 2"
                  className={styles.small}
                />
              ) : (
                <Icon size={22} />
              )}
              <div className={styles.about}>
                <bdi>{file.name || props.label}</bdi>
                <UploadStatus attachment={file} />
              </div>
              <Button
                variant="quiet"
                size="small"
                icon={X}
                iconOnly
                aria-label={label('upload.remove', { name: file.name || props.label })}
                onClick={() => uploads.remove(props.name, file.key)}
              />
            </li>
          ))}
        </ul>
      )}
    </DropZone>
  );
}
