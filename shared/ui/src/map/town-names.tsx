import { getTowns } from '@terrace/contracts/catalogue/geocoding';
import { useQuery } from '@terrace/sdk';
import { createPortal } from 'react-dom';
import type { LiveMap } from './leaflet-map.ts';
import { boundsInView, useMapPositions } from './map-overlay.tsx';
import styles from './map.module.css';

/** The room that a name needs, in pixels. */
const [NAME_WIDTH, NAME_HEIGHT] = [110, 36];

/** Outlines alone say little at the scale of a city, so the towns in view are named. */
export function TownNames({ live }: { live: LiveMap }) {
  const positionOf = useMapPositions(live, 'moveend');
  const towns = useQuery(getTowns, { bounds: boundsInView(live) }).latestReply?.data ?? [];
  const pane = live.map.getPane('towns');

  const shown: { name: string; left: number; top: number }[] = [];
  for (const town of towns) {
    const { left, top } = positionOf(town);
    const isCrowded = shown.some(
      (other) =>
        Math.abs(other.left - left) < NAME_WIDTH && Math.abs(other.top - top) < NAME_HEIGHT,
    );
    if (!isCrowded) shown.push({ name: town.name, left, top });
  }
  const names = shown.map(({ name, ...position }, index) => (
    <span key={index} className={styles.town} style={position} aria-hidden>
      {name}
    </span>
  ));
  return pane && createPortal(names, pane);
}
