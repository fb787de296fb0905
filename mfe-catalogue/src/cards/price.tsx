import type { PropertyCard } from '@terrace/contracts/catalogue/property';
import { useFormat } from '@terrace/sdk';
import { useLabels } from '../labels/use-labels.ts';
import styles from './card.module.css';

export function Price({ property }: { property: Pick<PropertyCard, 'price' | 'rentduration'> }) {
  const label = useLabels();
  const format = useFormat();
  return (
    <>
      <bdi>{format.price(property.price)}</bdi>
      {property.rentduration && (
        <span className={styles.period}> {label(`period.${property.rentduration}`)}</span>
      )}
    </>
  );
}
