import { TOAST_MS } from '@terrace/sdk';
import { onToast, type Toast } from '@terrace/sdk/host';
import { Button } from '@terrace/ui/button';
import { CircleAlert, CircleCheck, Info, X } from 'lucide-react';
import { useCallback, useEffect, useState } from 'react';
import { useLabels } from './labels/use-labels.ts';
import styles from './toasts.module.css';

const ICONS = { success: CircleCheck, error: CircleAlert, info: Info };
const MOST_AT_ONCE = 3;

function ToastMessage({ toast, dismiss }: { toast: Toast; dismiss: (id: number) => void }) {
  const label = useLabels();
  const [isHeld, setHeld] = useState(false);
  const Icon = ICONS[toast.tone];

  useEffect(() => {
    if (isHeld) return undefined;
    const timer = setTimeout(() => dismiss(toast.id), TOAST_MS);
    return () => clearTimeout(timer);
  }, [isHeld, dismiss, toast.id]);

  return (
    <div
      className={styles.toast}
      // Not on entering, which also happens when it appears under a pointer at rest.
      onPointerMove={() => setHeld(true)}
      onPointerLeave={() => setHeld(false)}
    >
      <Icon className={styles[toast.tone]} size={20} />
      <p>{toast.message}</p>
      <Button
        variant="quiet"
        size="small"
        icon={X}
        iconOnly
        aria-label={label('dismiss')}
        onClick={() => dismiss(toast.id)}
      />
    </div>
  );
}

export function Toasts() {
  const [toasts, setToasts] = useState<Toast[]>([]);
  const dismiss = useCallback(
    (id: number) => setToasts((shown) => shown.filter((toast) => toast.id !== id)),
    [],
  );

  useEffect(
    () =>
      onToast((toast) =>
        setToasts((shown) =>
          [...shown.filter(({ message }) => message !== toast.message), toast].slice(-MOST_AT_ONCE),
        ),
      ),
    [],
  );

  return (
    <div className={styles.toasts} aria-live="polite" data-toasts>
      {toasts.map((toast) => (
        <ToastMessage key={toast.id} toast={toast} dismiss={dismiss} />
      ))}
    </div>
  );
}
