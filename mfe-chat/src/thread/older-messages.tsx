import { Button } from '@terrace/ui/button';
import { Spinner } from '@terrace/ui/loading';
import { RotateCw } from 'lucide-react';
import { useEffect, useEffectEvent, useState } from 'react';
import { useLabels } from '../labels/use-labels.ts';
import { useInView } from '../use-in-view.ts';
import styles from './thread.module.css';

/** Loads one page when it is scrolled to. Give it a new `key` for the next. */
export function OlderMessages({ load }: { load: () => Promise<void> }) {
  const label = useLabels();
  const [watch, isInView] = useInView();
  const [hasFailed, setFailed] = useState(false);
  const loadPage = useEffectEvent(() => void load().catch(() => setFailed(true)));
  useEffect(() => {
    if (isInView && !hasFailed) loadPage();
  }, [isInView, hasFailed]);

  return (
    <div ref={watch} className={styles.older}>
      {hasFailed ? (
        <Button size="small" icon={RotateCw} onClick={() => setFailed(false)}>
          {label('thread.olderFailed')}
        </Button>
      ) : (
        <Spinner />
      )}
    </div>
  );
}
