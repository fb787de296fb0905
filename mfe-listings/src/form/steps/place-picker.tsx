import {
  geocode,
  type GeocodedPlace,
  reverseGeocode,
} from '@terrace/contracts/catalogue/geocoding';
import type { Coordinates } from '@terrace/contracts/rules/geography';
import { ApiError, useCall } from '@terrace/sdk';
import { Button } from '@terrace/ui/button';
import { TextField } from '@terrace/ui/field';
import { PinMap } from '@terrace/ui/map/pin-map';
import { useRef, useState } from 'react';
import { type Draft, textOf } from '../../draft/draft.ts';
import { degreesOf } from '../../draft/numbers.ts';
import { useLabels } from '../../labels/use-labels.ts';
import { useListingForm } from '../form-context.ts';
import styles from './steps.module.css';

const pinValues = ({ latitude, longitude }: Coordinates) => ({
  latitude: String(latitude),
  longitude: String(longitude),
});

function pinOf(draft: Draft) {
  const [latitude = NaN, longitude = NaN] = [
    degreesOf(draft, 'latitude'),
    degreesOf(draft, 'longitude'),
  ];
  return Math.abs(latitude) <= 90 && Math.abs(longitude) <= 180
    ? { latitude, longitude }
    : undefined;
}

/** Places the pin by a search or on the map, and fills in the address from it. */
export function PlacePicker() {
  const label = useLabels();
  const call = useCall();
  const { draft, current, setValues } = useListingForm();
  const [search, setSearch] = useState('');
  const [note, setNote] = useState('');
  const lastAsked = useRef(0);

  async function lookUp(
    ask: () => Promise<{ place?: GeocodedPlace | null; attribution: string }>,
    movesPin: boolean,
  ) {
    const turn = ++lastAsked.current;
    const before = current();
    setNote(label('place.looking'));
    try {
      const { place, attribution } = await ask();
      if (turn !== lastAsked.current) return;
      setNote(place ? `${place.formatted_address} · ${attribution}` : label('place.notFound'));
      if (!place) return;
      // What the owner has typed is theirs: only empty fields, and the last look-up's, are filled.
      const filled = (['address', 'city', 'state', 'country'] as const)
        .filter((name) => textOf(current(), name) === textOf(before, name))
        .filter((name) => ['', textOf(before, `found.${name}`)].includes(textOf(before, name)))
        .flatMap((name) => [[name, place[name]] as const, [`found.${name}`, place[name]] as const]);
      setValues({ ...Object.fromEntries(filled), ...(movesPin && pinValues(place)) });
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      if (turn === lastAsked.current) setNote(label('place.failed'));
    }
  }

  function find() {
    if (!search.trim()) return;
    void lookUp(
      () =>
        call(geocode, { search }).then(({ data, attribution }) => ({
          place: data[0],
          attribution,
        })),
      true,
    );
  }

  function movePin(pin: Coordinates) {
    setValues(pinValues(pin));
    void lookUp(
      () =>
        call(reverseGeocode, pin).then(({ data, attribution }) => ({ place: data, attribution })),
      false,
    );
  }

  return (
    <>
      <div className={styles.finder}>
        <TextField
          name="place"
          type="search"
          label={label('place.search')}
          value={search}
          maxLength={200}
          dir="auto"
          onChange={({ target }) => setSearch(target.value)}
          onKeyDown={(event) => {
            if (event.key !== 'Enter') return;
            event.preventDefault();
            find();
          }}
        />
        <Button onClick={find}>{label('place.find')}</Button>
      </div>
      <PinMap label={label('place.map')} pin={pinOf(draft)} onChange={movePin} />
      <p className={styles.note} role="status">
        {note || label('place.hint')}
      </p>
    </>
  );
}
