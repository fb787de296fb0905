import type { ReactNode } from 'react';
import styles from './facts.module.css';

/** Names and their values. A pair without a value is left out. */
export const Facts = ({ facts }: { facts: [name: string, value: ReactNode][] }) => (
  <dl className={styles.facts}>
    {facts
      .filter(([, value]) => Boolean(value) || value === 0)
      .map(([name, value], index) => (
        <div key={index}>
          <dt>{name}</dt>
          <dd>
            <bdi>{value}</bdi>
          </dd>
        </div>
      ))}
  </dl>
);
