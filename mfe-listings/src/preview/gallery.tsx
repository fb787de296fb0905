import { Picture } from '@terrace/ui/picture';
import { useState } from 'react';
import { useLabels } from '../labels/use-labels.ts';
import styles from './preview.module.css';

export function Gallery({ photos, seed }: { photos: string[]; seed: number }) {
  const label = useLabels();
  const [chosen, setChosen] = useState(0);
  const nameOf = (index: number) => label('photo.numbered', { position: index + 1 });
  return (
    <div className={styles.gallery}>
      <Picture
        src={photos[chosen] ?? ''}
        alt={nameOf(chosen)}
        sizes="(min-width: 60rem) 860px, 100vw"
        ratio="16 / 10"
        seed={seed}
        priority
        className={styles.large}
      />
      {photos.length > 1 &&
        photos.map((photo, index) => (
          <button
            key={photo}
            type="button"
            aria-label={nameOf(index)}
            aria-pressed={index === chosen}
            onClick={() => setChosen(index)}
          >
            <Picture src={photo} alt="" sizes="120px" ratio="3 / 2" />
          </button>
        ))}
    </div>
  );
}
