import { Subject } from 'rxjs';
import { cachePersistence, cacheSlice } from './cache-slice.ts';
import { languagePersistence, languageSlice } from './language-slice.ts';
import { locationPersistence, locationSlice } from './location-slice.ts';
import { sessionPersistence, sessionSlice } from './session-slice.ts';
import { settingsPersistence, settingsSlice } from './settings-slice.ts';
import type { Persistence } from './stored-values.ts';

/** By slice name. Remotes add theirs as they load. */
export const persistedSlices = new Map<string, Persistence<unknown>>([
  [settingsSlice.name, settingsPersistence],
  [sessionSlice.name, sessionPersistence],
  [languageSlice.name, languagePersistence],
  [locationSlice.name, locationPersistence],
  [cacheSlice.name, cachePersistence],
]);

export const injectedSlices = new Subject<{ name: string; initialState: unknown }>();
