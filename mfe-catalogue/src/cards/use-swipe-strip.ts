import { useLayoutEffect, useRef, useState } from 'react';

function scrollToSlide(strip: HTMLElement | null, index: number) {
  const direction = strip?.matches(':dir(rtl)') ? -1 : 1;
  strip?.scrollTo({ left: direction * index * strip.clientWidth });
}

/** Follows and moves a strip of full-width slides. Swiping is the browser's own scrolling. */
export function useSwipeStrip(count: number, first = 0) {
  const strip = useRef<HTMLDivElement>(null);
  const [current, setCurrent] = useState(first);
  // Before it is drawn, so that no other slide shows first and no early step is undone.
  useLayoutEffect(() => scrollToSlide(strip.current, first), [first]);
  return {
    strip,
    current,
    onScroll: ({ currentTarget }: { currentTarget: HTMLElement }) =>
      setCurrent(Math.round(Math.abs(currentTarget.scrollLeft) / currentTarget.clientWidth)),
    step: (by: number) => {
      const next = (current + by + count) % count;
      setCurrent(next);
      scrollToSlide(strip.current, next);
    },
  };
}
