import { Button } from '@terrace/ui/button';
import { Dialog } from '@terrace/ui/dialog';
import { type ReactNode, useState } from 'react';

interface DialogButtonProps {
  label: string;
  title: string;
  children: (close: () => void) => ReactNode;
}

export function DialogButton({ label, title, children }: DialogButtonProps) {
  const [isOpen, setOpen] = useState(false);
  const close = () => setOpen(false);
  return (
    <>
      <Button size="small" onClick={() => setOpen(true)}>
        {label}
      </Button>
      {isOpen && (
        <Dialog title={title} onClose={close}>
          {children(close)}
        </Dialog>
      )}
    </>
  );
}
