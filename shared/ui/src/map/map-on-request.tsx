import type { Coordinates } from '@terrace/contracts/rules/geography';
import { type ComponentType, useState } from 'react';
import { MapFrame, type MapStage } from './map-frame.tsx';
import type { PinMapProps } from './pin-map.tsx';

/** A `PinMap` to look at, for a page that most people leave without it: not even its script comes before the click. */
export function MapOnRequest(props: { label: string; pin: Coordinates }) {
  const [stage, setStage] = useState<MapStage>('offered');
  const [loaded, setLoaded] = useState<{ PinMap: ComponentType<PinMapProps> }>();
  if (loaded) return <loaded.PinMap {...props} isAskedFor />;

  function load() {
    setStage('loading');
    import('./pin-map.tsx').then(
      ({ PinMap }) => setLoaded({ PinMap }),
      () => setStage('failed'),
    );
  }
  return <MapFrame stage={stage} onLoad={load} />;
}
