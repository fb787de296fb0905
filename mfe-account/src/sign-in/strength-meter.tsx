import { useEffect, useState } from 'react';
import { useLabels } from '../labels/use-labels.ts';
import styles from './strength-meter.module.css';

const STRENGTHS = ['weak', 'weak', 'fair', 'good', 'strong'] as const;
type Strength = (typeof STRENGTHS)[number];

/** Advice only. Its word list is large, so it loads with the first keystroke. */
export function StrengthMeter({ password }: { password: string }) {
  const label = useLabels();
  const [judged, setJudged] = useState<Strength>();

  useEffect(() => {
    if (!password) return undefined;
    let isCurrent = true;
    import('./password-score.ts').then(
      ({ scorePassword }) => isCurrent && setJudged(STRENGTHS[scorePassword(password)]),
      () => setJudged(undefined),
    );
    return () => {
      isCurrent = false;
    };
  }, [password]);

  const strength = password ? judged : undefined;
  return (
    <div className={styles.meter} data-strength={strength}>
      <span className={styles.bar} />
      <span aria-live="polite">{strength && label(`strength.${strength}`)}</span>
    </div>
  );
}
