import type { Cluster } from '@terrace/contracts/catalogue/properties';
import { useFormat, useLanguage, useSettings } from '@terrace/sdk';
import { useMapPositions } from '@terrace/ui/map/map-overlay';
import type { LiveMap } from '@terrace/ui/map/map-view';
import { createPortal } from 'react-dom';
import { useLabels } from '../labels/use-labels.ts';
import styles from './map.module.css';

/** Above this, a price is shortened to fit its pin. */
const LONG_PRICE = 100_000;

interface ClusterLayerProps {
  live: LiveMap;
  clusters: Cluster[];
  selectedId: number | undefined;
  onPick: (cluster: Cluster) => void;
}

/** Real buttons in the map's own pane, so they move with it and work by keyboard. */
export function ClusterLayer({ live, clusters, selectedId, onPick }: ClusterLayerProps) {
  const label = useLabels();
  const format = useFormat();
  const { currency_symbol: currency } = useSettings();
  const short = new Intl.NumberFormat(useLanguage().code, {
    notation: 'compact',
    maximumSignificantDigits: 3,
  });
  const positionOf = useMapPositions(live);

  const pane = live.map.getPane('markerPane');
  const pins = clusters.map((cluster) => {
    const { count, property } = cluster;
    const price =
      property &&
      (property.price < LONG_PRICE
        ? format.price(property.price)
        : currency + short.format(property.price));
    return (
      <button
        key={property?.id ?? cluster.bounds.join()}
        type="button"
        className={property ? styles.price : styles.cluster}
        style={positionOf(cluster)}
        aria-label={property ? undefined : label('map.zoomTo', { count })}
        aria-pressed={property ? property.id === selectedId : undefined}
        onClick={() => onPick(cluster)}
      >
        {price ?? (count < 1000 ? format.number(count) : short.format(count))}
      </button>
    );
  });
  return pane && createPortal(pins, pane);
}
