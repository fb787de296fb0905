import { useCallback } from 'react';
import { GEOLOCATION_OPTIONS } from './constants.ts';
import { useStoreDispatch, useStoreState } from './store/hooks.ts';
import { locationSlice, type Place } from './store/location-slice.ts';

const MESSAGES = {
  not_supported: 'Your browser cannot share its location.',
  permission_denied: 'Location access is blocked. Allow it in your browser, or type a place.',
  unavailable: 'Your location is not available right now.',
  timed_out: 'Finding your location took too long.',
  not_found: 'We could not find that location.',
};

/** Its `key` and `message` suit `useFailureMessage`. */
export class LocationError extends Error {
  readonly key: string;

  constructor(reason: keyof typeof MESSAGES) {
    super(MESSAGES[reason]);
    this.key = `location_${reason}`;
  }
}

const REASONS_BY_CODE = ['not_found', 'permission_denied', 'unavailable', 'timed_out'] as const;

export function requestPosition(): Promise<Place['coordinates']> {
  return new Promise((resolve, reject) => {
    if (!navigator.geolocation) return reject(new LocationError('not_supported'));
    navigator.geolocation.getCurrentPosition(
      ({ coords: { latitude, longitude } }) => resolve({ latitude, longitude }),
      ({ code }) => reject(new LocationError(REASONS_BY_CODE[code] ?? 'unavailable')),
      GEOLOCATION_OPTIONS,
    );
  });
}

/** The place that this person browses around. It is stored, and shared by all remotes. */
export function useUserLocation() {
  const dispatch = useStoreDispatch();
  const choose = useCallback(
    (place: Place | null) => void dispatch(locationSlice.actions.placeChosen(place)),
    [dispatch],
  );
  /** For "near me": asks the browser, and rejects with a `LocationError`. */
  const locate = useCallback(async () => {
    const place: Place = { coordinates: await requestPosition() };
    choose(place);
    return place;
  }, [choose]);
  return { place: useStoreState((state) => state.location.currentLocation), choose, locate };
}
