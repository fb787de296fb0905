import { useSettings } from '@terrace/sdk';
import {
  Building,
  Building2,
  Bus,
  Fence,
  GraduationCap,
  Hospital,
  Hotel,
  House,
  LandPlot,
  type LucideIcon,
  MapPin,
  Plane,
  ShoppingCart,
  Store,
  TentTree,
  TrainFront,
  Trees,
} from 'lucide-react';
import { createElement, type CSSProperties } from 'react';
import styles from './taxonomy-icon.module.css';

/** For the starter categories, by slug, and facilities, by name, until they are given a picture. */
const STARTER_ICONS = new Map<string, LucideIcon>([
  ['house', House],
  ['apartment', Building2],
  ['townhouse', Hotel],
  ['villa', Fence],
  ['cabin', TentTree],
  ['commercial', Store],
  ['plot', LandPlot],
  ['school', GraduationCap],
  ['supermarket', ShoppingCart],
  ['park', Trees],
  ['hospital', Hospital],
  ['bus stop', Bus],
  ['train station', TrainFront],
  ['airport', Plane],
]);

interface TaxonomyIconProps {
  kind: 'category' | 'facility';
  name: string;
  image: string;
  size?: number;
}

/** In the accent colour when the `svg_clr` setting is on, and otherwise in its own colours. */
export function TaxonomyIcon({ kind, name, image, size = 22 }: TaxonomyIconProps) {
  const { svg_clr: isTinted } = useSettings();
  if (!image) {
    const icon = STARTER_ICONS.get(name.toLowerCase()) ?? (kind === 'category' ? Building : MapPin);
    return createElement(icon, {
      size,
      strokeWidth: 1.75,
      className: isTinted ? styles.tinted : undefined,
    });
  }
  if (!isTinted) return <img src={image} alt="" width={size} height={size} loading="lazy" />;
  const style: CSSProperties = { width: size, height: size, maskImage: `url("${image}")` };
  return <span className={styles.mask} style={style} />;
}
