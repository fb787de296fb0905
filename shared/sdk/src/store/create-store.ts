import { configureStore } from '@reduxjs/toolkit';
import type { PageRead } from '@terrace/contracts/core/rendering';
import type { Language } from '@terrace/contracts/platform/languages';
import { getWebSettings, type WebSettings } from '@terrace/contracts/platform/settings';
import type { RemoteConfig } from '@terrace/contracts/rules/remote-config';
import { callSucceeded } from '../api/call-actions.ts';
import type { Transport } from '../api/client.ts';
import { describeRead, queryCache } from '../api/query-cache.ts';
import { rootReducer, type RootState } from './root-reducer.ts';

export type { RootState };

/** What a page starts from: the same on the server and in the browser, so that both draw the same. */
export interface StoreSeed {
  settings: WebSettings;
  language: Language;
  reads: PageRead[];
  config?: RemoteConfig;
}

const pathOf = (address: string) => address.replace(/\?.*/, '');

// Reduced directly rather than dispatched. The cache's middleware would start a ten-minute timer
// per entry, which on the server would keep every rendered page in memory.
function seededState({ settings, language, reads, config = {} }: StoreSeed): RootState {
  const settingsRead = { ...describeRead(getWebSettings, {}), reply: { data: settings } };
  const replies = [settingsRead, ...reads].flatMap(({ address, tags, ...outcome }) =>
    'reply' in outcome
      ? [{ arg: { address, path: pathOf(address), tags }, value: outcome.reply }]
      : [],
  );
  const at = Date.now();

  let state = rootReducer(
    undefined,
    queryCache.util.upsertQueryEntries(
      replies.map((entry) => ({ endpointName: 'read', ...entry })),
    ),
  );
  for (const { arg, value } of replies) {
    state = rootReducer(
      state,
      callSucceeded({ path: arg.path, token: undefined, reply: value, at }),
    );
  }
  return {
    ...state,
    config,
    Language: { ...state.Language, selectedLanguage: language },
    prerendered: Object.fromEntries(reads.map(({ address }) => [address, true])),
    serverFailures: Object.fromEntries(
      reads.flatMap((read) => ('failure' in read ? [[read.address, read.failure]] : [])),
    ),
  };
}

const unreachable: Transport = () => Promise.reject(new Error('This store has no transport.'));

/** A store for rendering on the server needs no transport, since effects never run there. */
export const createStore = (seed: StoreSeed, transport = unreachable) =>
  configureStore({
    reducer: rootReducer,
    preloadedState: seededState(seed),
    middleware: (defaults) =>
      defaults({
        thunk: { extraArgument: transport },
        // Both walk the whole cache on every action, and warn when a busy machine makes that slow.
        immutableCheck: false,
        serializableCheck: false,
      }).concat(queryCache.middleware),
  });

export type Store = ReturnType<typeof createStore>;
