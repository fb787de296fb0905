import { createSlice, type PayloadAction } from '@reduxjs/toolkit';
import { callBegan, callFailed, callSucceeded } from '../api/call-actions.ts';
import { sessionSlice } from './session-slice.ts';
import { isRecord, type Persistence } from './stored-values.ts';

/** Small things that one screen leaves for another. Whoever reads a record checks its fields. */
export interface CachedData {
  categories: unknown[];
  lastFetch: number | null;
  newUserChatData: Record<string, unknown> | null;
  filterData: Record<string, unknown> | null;
  articleCategoryId: number | null;
  sliderDataLength: number;
  isProject: boolean;
  locationData: Record<string, unknown> | null;
  loading: boolean;
}

const initialState: CachedData = {
  categories: [],
  lastFetch: null,
  newUserChatData: null,
  filterData: null,
  articleCategoryId: null,
  sliderDataLength: 0,
  isProject: false,
  locationData: null,
  loading: false,
};

// By path rather than by contract, so that the sdk does not depend on the catalogue team's.
const CATEGORIES_PATH = 'get_categories';

export const cacheSlice = createSlice({
  name: 'cachedata',
  initialState,
  reducers: {
    cached: (state, { payload }: PayloadAction<Partial<CachedData>>) => ({ ...state, ...payload }),
  },
  extraReducers: (builder) =>
    builder
      .addCase(sessionSlice.actions.loggedOut, (state) => ({ ...state, newUserChatData: null }))
      .addCase(callBegan, (state, { payload }) => {
        if (payload.path === CATEGORIES_PATH) state.loading = true;
      })
      .addCase(callSucceeded, (state, { payload: { path, reply, at } }) => {
        if (path !== CATEGORIES_PATH || !isRecord(reply) || !Array.isArray(reply.data))
          return state;
        return { ...state, categories: reply.data, lastFetch: at, loading: false };
      })
      .addCase(callFailed, (state, { payload }) => {
        if (payload.path === CATEGORIES_PATH) state.loading = false;
      }),
});

const recordOrNull = (value: unknown) => (isRecord(value) ? value : null);
const numberOrNull = (value: unknown) => (typeof value === 'number' ? value : null);

export const cachePersistence: Persistence<CachedData> = {
  version: 1,
  restore: (stored, current) => ({
    categories: Array.isArray(stored.categories) ? stored.categories : [],
    lastFetch: numberOrNull(stored.lastFetch),
    newUserChatData: recordOrNull(stored.newUserChatData),
    filterData: recordOrNull(stored.filterData),
    articleCategoryId: numberOrNull(stored.articleCategoryId),
    sliderDataLength: numberOrNull(stored.sliderDataLength) ?? 0,
    isProject: stored.isProject === true,
    locationData: recordOrNull(stored.locationData),
    loading: current.loading,
  }),
};
