import type { Reducer } from '@reduxjs/toolkit';
import { useSelector } from 'react-redux';
import { injectedSlices, persistedSlices } from './persisted-slices.ts';
import { sliceReducer } from './root-reducer.ts';
import type { Persistence } from './stored-values.ts';

interface RemoteSlice<State> {
  /** The remote's name, a dot and a subject: `listings.drafts`. */
  name: `${string}.${string}`;
  reducer: Reducer<State>;
  getInitialState(): State;
}

/**
 * Adds a remote's own slice to the store, and returns the hook that reads it. With `persistence`
 * it is also stored, and kept in step between tabs.
 */
export function injectSlice<State extends object>(
  slice: RemoteSlice<State>,
  persistence?: Persistence<State>,
): () => State {
  const { name, reducer } = slice;
  if (!name.includes('.'))
    throw new Error(`Name the slice "${name}" after its remote: remote.${name}`);

  // Another version of the same remote may have been here before.
  sliceReducer.inject({ reducerPath: name, reducer }, { overrideExisting: true });
  if (persistence) persistedSlices.set(name, persistence);
  const initialState = slice.getInitialState();
  injectedSlices.next({ name, initialState });
  return function useSliceState() {
    return useSelector((state: Record<string, State | undefined>) => state[name] ?? initialState);
  };
}
