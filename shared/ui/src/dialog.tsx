import { clsx } from 'clsx';
import { X } from 'lucide-react';
import { type ReactNode, useId, useLayoutEffect, useRef } from 'react';
import { Button } from './button.tsx';
import styles from './dialog.module.css';
import { useLabels } from './labels/use-labels.ts';

interface DialogProps {
  title: string;
  onClose: () => void;
  /** Buttons that stay in view while the content scrolls. */
  footer?: ReactNode;
  size?: 'medium' | 'large' | 'full';
  children: ReactNode;
}

/** Open for as long as it is rendered: centred on a wide screen, and a sheet on a phone. */
export function Dialog({ title, onClose, footer, size = 'medium', children }: DialogProps) {
  const label = useLabels();
  const titleId = useId();
  const element = useRef<HTMLDialogElement>(null);

  useLayoutEffect(() => {
    const dialog = element.current;
    dialog?.showModal();
    // Closing, rather than only removing it, gives the focus back to what opened it.
    return () => dialog?.close();
  }, []);

  return (
    <dialog
      ref={element}
      className={clsx(styles.dialog, styles[size])}
      aria-labelledby={titleId}
      closedby="any"
      onClose={onClose}
    >
      <div className={styles.header}>
        <h2 id={titleId}>{title}</h2>
        <Button
          variant="quiet"
          size="small"
          icon={X}
          iconOnly
          aria-label={label('close')}
          onClick={onClose}
        />
      </div>
      <div className={styles.body}>{children}</div>
      {footer && <div className={styles.footer}>{footer}</div>}
    </dialog>
  );
}
