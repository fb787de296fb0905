import { Button } from '@terrace/ui/button';
import { Heart } from 'lucide-react';
import styles from '../cards/card.module.css';
import { useLabels } from '../labels/use-labels.ts';
import { useMark } from './use-mark.ts';

export interface PropertyButtonProps {
  property: { id: number; title: string };
  /** On a card: an icon alone, named after its property. */
  compact?: boolean;
}

export function FavouriteButton({ property: { id, title }, compact }: PropertyButtonProps) {
  const label = useLabels();
  const { isSet, toggle } = useMark('favourites', id);
  return (
    <Button
      size="small"
      icon={Heart}
      iconOnly={compact}
      className={styles.heart}
      aria-label={compact ? label('favourites.saveNamed', { title }) : undefined}
      aria-pressed={isSet}
      onClick={toggle}
    >
      {!compact && label('favourites.save')}
    </Button>
  );
}
