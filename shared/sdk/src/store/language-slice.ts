import { createSlice, type PayloadAction } from '@reduxjs/toolkit';
import type { Language } from '@terrace/contracts/platform/languages';
import { getWebSettings, type WebSettings } from '@terrace/contracts/platform/settings';
import { callSucceeded, replyFrom } from '../api/call-actions.ts';
import type { Persistence } from './stored-values.ts';

export interface LanguageState {
  languages: WebSettings['languages'];
  loading: boolean;
  selectedLanguage: Language;
}

const initialState: LanguageState = {
  languages: [],
  loading: false,
  selectedLanguage: { id: 1, code: 'en', name: 'English', rtl: false, file_name: {} },
};

export const languageSlice = createSlice({
  name: 'Language',
  initialState,
  reducers: {
    labelsAdded({ selectedLanguage }, { payload }: PayloadAction<Language['file_name']>) {
      Object.assign(selectedLanguage.file_name, payload);
    },
  },
  extraReducers: (builder) =>
    builder.addCase(callSucceeded, (state, { payload }) => {
      const reply = replyFrom(getWebSettings, payload);
      if (reply) state.languages = reply.data.languages;
    }),
});

export const { labelsAdded } = languageSlice.actions;

/** The address decides a page's language, so two tabs can differ and a shared link reads the same. */
export const languagePersistence: Persistence<LanguageState> = {
  version: 1,
  restore: (_stored, current) => current,
};
