import { useEffect, useRef } from 'react';

/**
 * A ref that fills its field once `value` is known, unless somebody has typed in it. The server
 * draws a form for a visitor, and a `defaultValue` that comes later changes nothing.
 */
export function usePrefill(value: string | undefined) {
  const field = useRef<HTMLInputElement>(null);
  useEffect(() => {
    if (field.current && value) field.current.value ||= value;
  }, [value]);
  return field;
}
