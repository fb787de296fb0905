import { createSlice } from '@reduxjs/toolkit';
import { getWebSettings, type WebSettings } from '@terrace/contracts/platform/settings';
import { callBegan, callFailed, callSucceeded, isCallTo, replyFrom } from '../api/call-actions.ts';
import type { Persistence } from './stored-values.ts';

export interface SettingsState {
  /** Every page arrives with them, so this is null only before the store is filled. */
  data: WebSettings | null;
  lastFetch: number | null;
  loading: boolean;
  fcmToken: string | null;
}

const initialState: SettingsState = { data: null, lastFetch: null, loading: false, fcmToken: null };

export const settingsSlice = createSlice({
  name: 'Settings',
  initialState,
  reducers: {},
  extraReducers: (builder) =>
    builder
      .addCase(callBegan, (state, { payload }) => {
        if (isCallTo(getWebSettings, payload)) state.loading = true;
      })
      .addCase(callSucceeded, (state, { payload }) => {
        const reply = replyFrom(getWebSettings, payload);
        return reply
          ? { ...state, data: reply.data, lastFetch: payload.at, loading: false }
          : state;
      })
      .addCase(callFailed, (state, { payload }) => {
        if (isCallTo(getWebSettings, payload)) state.loading = false;
      }),
});

/** The settings that came with the page are fresher than any stored ones. */
export const settingsPersistence: Persistence<SettingsState> = {
  version: 1,
  restore: ({ fcmToken }, current) => ({
    ...current,
    fcmToken: typeof fcmToken === 'string' ? fcmToken : null,
  }),
};
