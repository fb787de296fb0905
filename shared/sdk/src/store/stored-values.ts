import { createAction } from '@reduxjs/toolkit';

export const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

/** How one slice is kept in the browser's storage. */
export interface Persistence<State> {
  /** Raise it when the stored shape changes, and keep reading the old ones in `restore`. */
  version: number;
  /** The state to go on with. `stored` may be damaged: check it, and return `current` if it is. */
  restore(stored: Record<string, unknown>, current: State, storedVersion: number): State;
}

/** Replaces whole slices, by name, with what was restored for them. */
export const slicesRestored = createAction<Record<string, unknown>>('persistence/restored');

export const rehydrationEnded = createAction<{ error?: string }>('persistence/rehydrationEnded');
