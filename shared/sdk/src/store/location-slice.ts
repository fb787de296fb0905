import { createSlice, type PayloadAction } from '@reduxjs/toolkit';
import { isRecord, type Persistence } from './stored-values.ts';

export interface Place {
  coordinates: { latitude: number; longitude: number };
  formatted_address?: string;
  city?: string;
  state?: string;
  country?: string;
}

interface LocationState {
  currentLocation: Place | null;
  isLocationSet: boolean;
}

const stateFor = (place: Place | null): LocationState => ({
  currentLocation: place,
  isLocationSet: place !== null,
});

export const locationSlice = createSlice({
  name: 'location',
  initialState: stateFor(null),
  reducers: {
    placeChosen: (_state, { payload }: PayloadAction<Place | null>) => stateFor(payload),
  },
});

function isPlace(value: unknown): value is Place {
  if (!isRecord(value)) return false;
  const { coordinates, formatted_address, city, state, country } = value;
  return (
    isRecord(coordinates) &&
    [coordinates.latitude, coordinates.longitude].every(Number.isFinite) &&
    [formatted_address, city, state, country].every(
      (text) => text === undefined || typeof text === 'string',
    )
  );
}

export const locationPersistence: Persistence<LocationState> = {
  version: 1,
  restore: ({ currentLocation }) => stateFor(isPlace(currentLocation) ? currentLocation : null),
};
