import { clsx } from 'clsx';
import type { CSSProperties } from 'react';
import { useLabels } from './labels/use-labels.ts';
import styles from './loading.module.css';
import { VisuallyHidden } from './visually-hidden.tsx';

export const Spinner = () => <span className={styles.spinner} aria-hidden />;

/** For a whole area that has nothing to show yet. It stays unseen if the wait is short. */
export function Loader() {
  const label = useLabels();
  return (
    <div className={styles.loader} role="status">
      <Spinner />
      <VisuallyHidden>{label('loading')}</VisuallyHidden>
    </div>
  );
}

interface SkeletonProps extends Pick<CSSProperties, 'width' | 'height' | 'aspectRatio'> {
  className?: string;
}

/** Holds the place of content that is on its way. One line of text by default. */
export const Skeleton = ({ className, ...size }: SkeletonProps) => (
  <span className={clsx(styles.skeleton, className)} style={size} aria-hidden />
);
