import { geocode } from '@terrace/contracts/catalogue/geocoding';
import { DEFAULT_RADIUS } from '@terrace/contracts/rules/catalogue';
import type { Coordinates } from '@terrace/contracts/rules/geography';
import { LocationError, useFailureMessage, useQuery, useUserLocation } from '@terrace/sdk';
import { Button } from '@terrace/ui/button';
import { Dialog } from '@terrace/ui/dialog';
import { SelectField, TextField } from '@terrace/ui/field';
import { Stack } from '@terrace/ui/layout';
import { Spinner } from '@terrace/ui/loading';
import { Notice } from '@terrace/ui/notice';
import { LocateFixed, MapPin } from 'lucide-react';
import { useState } from 'react';
import { useLabels } from '../labels/use-labels.ts';
import styles from './places.module.css';
import { useRadius } from './radius.ts';
import { useSettled } from './use-settled.ts';

export interface Circle extends Coordinates {
  /** In kilometres. */
  radius: number;
  name: string;
}

interface LocationDialogProps {
  current: Circle | undefined;
  onChoose: (circle: Circle | undefined) => void;
  onClose: () => void;
}

function PlaceFinder({ onPick }: { onPick: (point: Coordinates, name: string) => void }) {
  const label = useLabels();
  const failureMessage = useFailureMessage();
  const [typed, setTyped] = useState('');
  const [entered, setEntered] = useState('');
  const search = useSettled(typed.trim());
  const found = useQuery(
    geocode,
    search.length >= 2 ? { search, as_typed: search !== entered } : null,
  );
  const places = search.length >= 2 ? found.latestReply : undefined;
  return (
    <>
      <TextField
        name="place"
        label={label('place.field')}
        hint={label('place.hint')}
        error={found.error && failureMessage(found.error)}
        autoComplete="off"
        maxLength={200}
        after={found.isFetching && <Spinner />}
        onChange={({ target }) => setTyped(target.value)}
        onKeyDown={({ key }) => key === 'Enter' && setEntered(typed.trim())}
      />
      {places && (
        <div aria-live="polite">
          <ul className={styles.places}>
            {places.data.map(({ latitude, longitude, formatted_address, address, city }, index) => (
              <li key={index}>
                <button
                  type="button"
                  onClick={() =>
                    onPick({ latitude, longitude }, address || city || formatted_address)
                  }
                >
                  <MapPin size={18} />
                  <bdi>{formatted_address}</bdi>
                </button>
              </li>
            ))}
          </ul>
          <p className={styles.credit}>
            {places.data.length > 0 ? places.attribution : label('place.notFound')}
          </p>
        </div>
      )}
    </>
  );
}

export function LocationDialog({ current, onChoose, onClose }: LocationDialogProps) {
  const label = useLabels();
  const failureMessage = useFailureMessage();
  const { choices, show } = useRadius();
  const { locate } = useUserLocation();
  const [radius, setRadius] = useState(current?.radius ?? choices[4] ?? DEFAULT_RADIUS);
  const [locating, setLocating] = useState<'busy' | LocationError>();

  function finish(circle: Circle | undefined) {
    onChoose(circle);
    onClose();
  }
  // Three decimals are about 100 metres, which is as much as a shared address should tell.
  const pick = ({ latitude, longitude }: Coordinates, name: string) =>
    finish({
      latitude: Number(latitude.toFixed(3)),
      longitude: Number(longitude.toFixed(3)),
      radius,
      name,
    });

  function findMe() {
    setLocating('busy');
    locate().then(
      ({ coordinates }) => pick(coordinates, ''),
      (error: unknown) =>
        setLocating(error instanceof LocationError ? error : new LocationError('unavailable')),
    );
  }

  const footer = current && (
    <>
      <Button variant="quiet" onClick={() => finish(undefined)}>
        {label('place.anywhere')}
      </Button>
      <Button variant="primary" onClick={() => finish({ ...current, radius })}>
        {label('filter.apply')}
      </Button>
    </>
  );
  return (
    <Dialog title={label('place.choose')} onClose={onClose} footer={footer}>
      <Stack>
        <SelectField
          name="radius"
          label={label('place.radius')}
          value={radius}
          onChange={({ target }) => setRadius(Number(target.value))}
        >
          {[...new Set([...choices, radius])]
            .sort((a, b) => a - b)
            .map((choice) => (
              <option key={choice} value={choice}>
                {show(choice)}
              </option>
            ))}
        </SelectField>
        <PlaceFinder onPick={pick} />
        <Button icon={LocateFixed} busy={locating === 'busy'} onClick={findMe}>
          {label('place.useMine')}
        </Button>
        {locating instanceof LocationError && (
          <Notice tone="danger">{failureMessage(locating)}</Notice>
        )}
      </Stack>
    </Dialog>
  );
}
