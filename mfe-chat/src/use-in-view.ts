import { useCallback, useState } from 'react';

/** Give the first value to an element as its `ref`. */
export function useInView(initially = false) {
  const [isInView, setInView] = useState(initially);
  const watch = useCallback((element: Element | null) => {
    const observer = new IntersectionObserver((entries) =>
      setInView(Boolean(entries.at(-1)?.isIntersecting)),
    );
    if (element) observer.observe(element);
    return () => observer.disconnect();
  }, []);
  return [watch, isInView] as const;
}
