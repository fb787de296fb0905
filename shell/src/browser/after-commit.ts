import { type ReactNode, useEffect } from 'react';

/** Calls `run` once its children are on screen and their effects have run. It adds no markup. */
export function AfterCommit({ run, children }: { run: () => void; children: ReactNode }) {
  useEffect(() => run(), [run]);
  return children;
}
