import {
  type Bounds,
  type Coordinates,
  longitudeNear,
  wrapBounds,
} from '@terrace/contracts/rules/geography';
import { useEffect, useReducer } from 'react';
import type { LiveMap } from './leaflet-map.ts';

/** To about a metre, with longitudes as the API takes them. */
export function boundsInView({ map }: LiveMap): Bounds {
  const seen = map.getBounds();
  const [south, west, north, east] = wrapBounds([
    seen.getSouth(),
    seen.getWest(),
    seen.getNorth(),
    seen.getEast(),
  ]);
  const tidy = (degrees: number) => Number(degrees.toFixed(5));
  return [tidy(south), tidy(west), tidy(north), tidy(east)];
}

/** For elements rendered into a map's pane: where each goes, on the copy of the world in view. */
export function useMapPositions({ map }: LiveMap, events = 'zoom viewreset moveend') {
  const [, redraw] = useReducer((count: number) => count + 1, 0);
  useEffect(() => {
    map.on(events, redraw);
    return () => void map.off(events, redraw);
  }, [map, events]);

  const centre = map.getCenter().lng;
  return ({ latitude, longitude }: Coordinates) => {
    const { x, y } = map.latLngToLayerPoint([latitude, longitudeNear(longitude, centre)]);
    return { left: x, top: y };
  };
}
