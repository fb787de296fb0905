import { useEffect, useState } from 'react';

const PAUSE_MS = 200;

/** The text as it stood at the last pause in typing. */
export function useSettled(text: string) {
  const [settled, setSettled] = useState(text);
  useEffect(() => {
    const timer = setTimeout(() => setSettled(text), PAUSE_MS);
    return () => clearTimeout(timer);
  }, [text]);
  return settled;
}
