import { Panel } from '@terrace/ui/layout';
import type { ReactNode } from 'react';
import styles from './preview.module.css';

export function Facts({
  title,
  facts,
}: {
  title: string;
  facts: (readonly [name: string, value: ReactNode])[];
}) {
  if (facts.length === 0) return null;
  return (
    <Panel title={title}>
      <dl className={styles.facts}>
        {facts.map(([name, value]) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd dir="auto">{value}</dd>
          </div>
        ))}
      </dl>
    </Panel>
  );
}
