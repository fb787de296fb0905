import { useEffect, useRef } from 'react';

/**
 * For a page whose form gives way to its result at the same address. When `stage` changes, the
 * reader starts again at the heading, and is not left where the form's last button was.
 * It is `undefined` while the page loads.
 */
export function usePageStage(stage: string | boolean | undefined) {
  const shown = useRef(stage);
  useEffect(() => {
    if (stage === undefined) return;
    const hasChanged = shown.current !== undefined && shown.current !== stage;
    shown.current = stage;
    if (!hasChanged) return;
    const heading = document.querySelector('h1');
    heading?.setAttribute('tabindex', '-1');
    heading?.focus({ preventScroll: true });
    scrollTo({ top: 0 });
  }, [stage]);
}
