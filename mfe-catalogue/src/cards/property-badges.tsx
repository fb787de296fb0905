import type { PropertyCard } from '@terrace/contracts/catalogue/property';
import { Badge } from '@terrace/ui/badge';
import { Crown, Sparkles, TrendingDown } from 'lucide-react';
import { useLabels } from '../labels/use-labels.ts';

export function PropertyBadges({ property }: { property: PropertyCard }) {
  const label = useLabels();
  const type = property.property_type;
  return (
    <>
      {(type === 'sold' || type === 'rented') && (
        <Badge tone="danger">{label(`type.${type}`)}</Badge>
      )}
      {property.promoted && (
        <Badge tone="accent" icon={Sparkles}>
          {label('badge.featured')}
        </Badge>
      )}
      {property.price < (property.previous_price ?? 0) && (
        <Badge tone="success" icon={TrendingDown}>
          {label('badge.reduced')}
        </Badge>
      )}
      {property.is_premium && (
        <Badge tone="warning" icon={Crown}>
          {label('badge.premium')}
        </Badge>
      )}
    </>
  );
}
