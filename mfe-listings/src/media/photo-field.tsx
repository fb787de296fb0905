import { GALLERY_MAX_PHOTOS } from '@terrace/contracts/rules/listings';
import { PHOTO_MAX_BYTES, PHOTO_MIN_SIDE } from '@terrace/contracts/rules/photos';
import { Badge } from '@terrace/ui/badge';
import { Button } from '@terrace/ui/button';
import { Picture } from '@terrace/ui/picture';
import { VisuallyHidden } from '@terrace/ui/visually-hidden';
import { ChevronLeft, ChevronRight, type LucideIcon, Star, Trash2 } from 'lucide-react';
import { useState } from 'react';
import { filesOf } from '../draft/draft.ts';
import { useListingForm } from '../form/form-context.ts';
import { useLabels } from '../labels/use-labels.ts';
import { DropZone } from './drop-zone.tsx';
import styles from './media.module.css';
import { UploadStatus } from './upload-status.tsx';

interface ToolProps {
  icon: LucideIcon;
  name: string;
  onClick: () => void;
  /** It stays focusable, so that moving a photo to the end does not lose the keyboard's place. */
  isIdle?: boolean;
}

const Tool = ({ icon, name, onClick, isIdle }: ToolProps) => (
  <Button
    variant="quiet"
    size="small"
    icon={icon}
    iconOnly
    aria-label={name}
    title={name}
    aria-disabled={isIdle || undefined}
    onClick={isIdle ? undefined : onClick}
  />
);

/** The listing's photos in order. The first is its cover. */
export function PhotoField() {
  const label = useLabels();
  const { draft, setFiles, uploads } = useListingForm();
  const photos = filesOf(draft, 'photos');
  const [dragged, setDragged] = useState<number>();
  const [announcement, setAnnouncement] = useState('');

  function move(from: number, to: number) {
    setFiles('photos', (all) =>
      all.toSpliced(from, 1).toSpliced(to, 0, ...all.slice(from, from + 1)),
    );
    setAnnouncement(label('photo.moved', { position: to + 1, total: photos.length }));
  }

  return (
    <DropZone
      name="photos"
      label={label('field.photos')}
      hint={label('photo.hint', { side: PHOTO_MIN_SIDE, size: PHOTO_MAX_BYTES / 2 ** 20 })}
      kind="photo"
      max={GALLERY_MAX_PHOTOS + 1}
      isLarge
    >
      <ol className={styles.photos} hidden={photos.length === 0}>
        {photos.map((photo, index) => {
          const name = photo.name || label('photo.numbered', { position: index + 1 });
          return (
            <li key={photo.key}>
              <div
                className={styles.thumbnail}
                draggable
                onDragStart={() => setDragged(index)}
                onDragEnd={() => setDragged(undefined)}
                onDragOver={(event) => dragged !== undefined && event.preventDefault()}
                onDrop={(event) => {
                  event.preventDefault();
                  if (dragged !== undefined) move(dragged, index);
                }}
              >
                {photo.url ? (
                  <Picture src={photo.url} alt={name} sizes="240px" ratio="3 / 2" />
                ) : (
                  <bdi>{name}</bdi>
                )}
                {index === 0 && (
                  <Badge tone="accent" className={styles.cover}>
                    {label('photo.cover')}
                  </Badge>
                )}
              </div>
              <UploadStatus attachment={photo} />
              <div className={styles.tools}>
                <Tool
                  icon={ChevronLeft}
                  name={label('photo.earlier', { name })}
                  isIdle={index === 0}
                  onClick={() => move(index, index - 1)}
                />
                <Tool
                  icon={ChevronRight}
                  name={label('photo.later', { name })}
                  isIdle={index === photos.length - 1}
                  onClick={() => move(index, index + 1)}
                />
                <Tool
                  icon={Star}
                  name={label('photo.makeCover', { name })}
                  isIdle={index === 0}
                  onClick={() => move(index, 0)}
                />
                <Tool
                  icon={Trash2}
                  name={label('upload.remove', { name })}
                  onClick={() => uploads.remove('photos', photo.key)}
                />
              </div>
            </li>
          );
        })}
      </ol>
      <VisuallyHidden>
        <span role="status">{announcement}</span>
      </VisuallyHidden>
    </DropZone>
  );
}
