import { combineSlices, createReducer, type UnknownAction } from '@reduxjs/toolkit';
import type { ApiFailure } from '@terrace/contracts/core/rendering';
import type { RemoteConfig } from '@terrace/contracts/rules/remote-config';
import { queryCache, type Read } from '../api/query-cache.ts';
import { cacheSlice } from './cache-slice.ts';
import { languageSlice } from './language-slice.ts';
import { locationSlice } from './location-slice.ts';
import { sessionSlice } from './session-slice.ts';
import { settingsSlice } from './settings-slice.ts';
import { rehydrationEnded, slicesRestored } from './stored-values.ts';

type Rehydration = { status: 'pending' | 'done' } | { status: 'failed'; error: string };

const { matchFulfilled, matchRejected } = queryCache.endpoints.read;

/** A read that the cache had no need to make is rejected too, by its `condition`. */
const isAnswer = (action: unknown): action is { meta: { arg: { originalArgs: Read } } } =>
  matchFulfilled(action) || (matchRejected(action) && !action.meta.condition);

export const sliceReducer = combineSlices(
  settingsSlice,
  sessionSlice,
  languageSlice,
  locationSlice,
  cacheSlice,
  queryCache,
  {
    /** Reads that failed while the server drew this page, by address. */
    serverFailures: (state: Record<string, ApiFailure> = {}) => state,
    /** The addresses whose reply or failure is still the one that came with the page. */
    prerendered: createReducer<Record<string, true>>({}, (builder) =>
      builder.addMatcher(isAnswer, (state, { meta }) => {
        delete state[meta.arg.originalArgs.address];
      }),
    ),
    /** The remotes' public values, as they came with the page. They are never stored. */
    config: (state: RemoteConfig = {}) => state,
    rehydration: createReducer<Rehydration>({ status: 'pending' }, (builder) =>
      builder.addCase(rehydrationEnded, (_state, { payload: { error } }) =>
        error ? { status: 'failed', error } : { status: 'done' },
      ),
    ),
  },
);

export type RootState = ReturnType<typeof sliceReducer>;

export function rootReducer(state: RootState | undefined, action: UnknownAction): RootState {
  const next = sliceReducer(state, action);
  return slicesRestored.match(action) ? { ...next, ...action.payload } : next;
}
