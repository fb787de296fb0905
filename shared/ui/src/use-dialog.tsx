import { useState, useTransition } from 'react';

/**
 * Whether a dialog is open. Opening is a transition: the press is answered before the dialog is
 * drawn, and a lazy one needs no `Suspense` fallback, which React would show for 300 ms.
 */
export function useDialog(isOpenAtFirst = false) {
  const [isOpen, setIsOpen] = useState(isOpenAtFirst);
  const [isOpening, startOpening] = useTransition();
  return {
    isOpen,
    isOpening,
    open: () => startOpening(() => setIsOpen(true)),
    close: () => setIsOpen(false),
  };
}
