import {
  type Cluster,
  getPropertyClusters,
  searchProperties,
} from '@terrace/contracts/catalogue/properties';
import { wrapLongitude } from '@terrace/contracts/rules/geography';
import { navigate, useFailureMessage, useQuery } from '@terrace/sdk';
import { Button } from '@terrace/ui/button';
import { Checkbox } from '@terrace/ui/field';
import type { LiveMap } from '@terrace/ui/map/map-view';
import { Notice } from '@terrace/ui/notice';
import { CircleDot, PenLine, X } from 'lucide-react';
import { useEffect, useState } from 'react';
import { PropertyCard } from '../cards/property-card.tsx';
import { useLabels } from '../labels/use-labels.ts';
import { MAP_PATH, withQuery } from '../paths.ts';
import { withCircle } from '../places/circle-address.ts';
import { changed, filtersOf, PLACE_NAMES } from '../search/search-address.ts';
import { AreaDrawing } from './area-drawing.tsx';
import { ClusterLayer } from './cluster-layer.tsx';
import { shapeOf, showBounds, useMapPosition } from './map-position.ts';
import styles from './map.module.css';

const search = (query: URLSearchParams) =>
  navigate(withQuery(MAP_PATH, query), { keepScroll: true });

/** The largest circle that the map has comfortable room for. */
function circleInView({ map }: LiveMap) {
  const { x, y } = map.getSize();
  const centre = map.getCenter();
  const edge = map.containerPointToLatLng([x / 2, y / 2 - Math.min(x, y) * 0.35]);
  return {
    latitude: Number(centre.lat.toFixed(5)),
    longitude: Number(wrapLongitude(centre.lng).toFixed(5)),
    radius: Number((map.distance(centre, edge) / 1000).toPrecision(2)),
    name: '',
  };
}

function Preview({ id, onClose }: { id: number; onClose: () => void }) {
  const label = useLabels();
  const property = useQuery(searchProperties, { id }).reply?.data[0];
  if (!property) return null;
  return (
    <section className={styles.preview} aria-label={label('map.selected')} aria-live="polite">
      <ul className={styles.previewCard}>
        <PropertyCard property={property} />
      </ul>
      <Button
        size="small"
        icon={X}
        iconOnly
        aria-label={label('map.closePreview')}
        onClick={onClose}
      />
    </section>
  );
}

export function SearchMap({ live, query }: { live: LiveMap; query: URLSearchParams }) {
  const label = useLabels();
  const failureMessage = useFailureMessage();
  const [isFollowing, setIsFollowing] = useState(true);
  const [isDrawing, setIsDrawing] = useState(false);
  const [selectedId, setSelectedId] = useState<number>();
  const view = useMapPosition(live, query, isFollowing && !isDrawing);
  const clusters = useQuery(getPropertyClusters, view ? { ...filtersOf(query), ...view } : null);

  useEffect(() => {
    const shape = isDrawing ? undefined : shapeOf(live, query, styles.shape)?.addTo(live.map);
    return () => void shape?.remove();
  }, [live, query, isDrawing]);

  function pick({ property, bounds }: Cluster) {
    setSelectedId(property?.id);
    if (!property) showBounds(live, bounds);
  }
  function finishDrawing(area?: string) {
    setIsDrawing(false);
    live.map.getContainer().focus();
    if (area) search(changed(query, PLACE_NAMES, { area }));
  }

  if (isDrawing) return <AreaDrawing live={live} onDone={finishDrawing} />;
  return (
    <>
      <div className={styles.tools}>
        <div className={styles.follow}>
          <Checkbox
            label={label('map.follow')}
            checked={isFollowing}
            onChange={({ target }) => setIsFollowing(target.checked)}
          />
        </div>
        <Button size="small" icon={PenLine} onClick={() => setIsDrawing(true)}>
          {label('map.draw')}
        </Button>
        <Button
          size="small"
          icon={CircleDot}
          onClick={() => search(withCircle(query, circleInView(live)))}
        >
          {label('place.radius')}
        </Button>
        {clusters.error && clusters.error.status !== 400 && (
          <Notice tone="danger">{failureMessage(clusters.error)}</Notice>
        )}
      </div>
      <ClusterLayer
        live={live}
        clusters={clusters.latestReply?.data ?? []}
        selectedId={selectedId}
        onPick={pick}
      />
      {selectedId && <Preview id={selectedId} onClose={() => setSelectedId(undefined)} />}
    </>
  );
}
