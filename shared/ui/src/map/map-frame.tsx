import { clsx } from 'clsx';
import { MapIcon } from 'lucide-react';
import type { ReactNode, Ref } from 'react';
import { Button } from '../button.tsx';
import { useLabels } from '../labels/use-labels.ts';
import { Spinner } from '../loading.tsx';
import styles from './map.module.css';

export type MapStage = 'offered' | 'loading' | 'failed' | 'live';

interface MapFrameProps {
  stage: MapStage;
  /** Asked for by the button of a map that is offered, or has failed. */
  onLoad: () => void;
  fill?: boolean;
  controls?: Ref<HTMLDivElement>;
  children?: ReactNode;
}

/** A map's box and the strip for its controls, with what stands in for the map until it is live. */
export function MapFrame({ stage, onLoad, fill, controls, children }: MapFrameProps) {
  const label = useLabels();
  const isLive = stage === 'live';
  return (
    <div className={clsx(styles.frame, fill && styles.fill)} data-map={isLive ? 'live' : 'waiting'}>
      <div className={styles.view}>
        {children}
        {!isLive && (
          <div className={styles.status}>
            {stage === 'failed' && <p role="alert">{label('map.failed')}</p>}
            {stage === 'loading' ? (
              <Spinner />
            ) : (
              <Button icon={MapIcon} onClick={onLoad}>
                {label(stage === 'failed' ? 'retry' : 'map.open')}
              </Button>
            )}
          </div>
        )}
      </div>
      <div ref={controls} className={styles.controls} dir="ltr" />
    </div>
  );
}
