import type { PropertyCard } from '@terrace/contracts/catalogue/property';
import { useFormat, useSettings } from '@terrace/sdk';
import { Badge } from '@terrace/ui/badge';
import { Row } from '@terrace/ui/layout';
import { MapPin } from 'lucide-react';
import { Price } from '../cards/price.tsx';
import { PropertyBadges } from '../cards/property-badges.tsx';
import { placeOf, pricePerArea, usePropertyText } from '../cards/property-text.ts';
import { useLabels } from '../labels/use-labels.ts';
import styles from './details.module.css';

export const AddressLine = ({ parts }: { parts: (string | undefined)[] }) => (
  <p className={styles.address}>
    <MapPin size={18} />
    <span dir="auto">{parts.filter(Boolean).join(', ')}</span>
  </p>
);

export function PropertySummary({ property }: { property: PropertyCard & { address?: string } }) {
  const label = useLabels();
  const format = useFormat();
  const { area_unit: unit } = useSettings();
  const { keyFacts } = usePropertyText();
  const type = property.property_type;
  const rate = type === 'sell' && pricePerArea(property);
  const facts = keyFacts(property);
  return (
    <>
      <Row>
        {(type === 'sell' || type === 'rent') && <Badge>{label(`type.${type}`)}</Badge>}
        <PropertyBadges property={property} />
      </Row>
      <h1 dir="auto">{property.title}</h1>
      <AddressLine parts={[property.address, placeOf(property)]} />
      <p className={styles.price}>
        <Price property={property} />
        {rate ? (
          <span className={styles.rate}>
            {label(`details.per_${unit}`, { price: format.price(rate) })}
          </span>
        ) : null}
      </p>
      {facts.length > 0 && <p className={styles.keyFacts}>{facts.join(' · ')}</p>}
    </>
  );
}
