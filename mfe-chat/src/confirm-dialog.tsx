import { Dialog } from '@terrace/ui/dialog';
import { Form, type FormValues, SubmitButton } from '@terrace/ui/form';
import type { ReactNode } from 'react';

interface ConfirmDialogProps {
  /** Names both the dialog and its button. */
  action: string;
  onConfirm: (values: FormValues) => Promise<unknown>;
  onClose: () => void;
  children: ReactNode;
}

export const ConfirmDialog = ({ action, onConfirm, onClose, children }: ConfirmDialogProps) => (
  <Dialog title={action} onClose={onClose}>
    <Form onSubmit={(values) => onConfirm(values).then(onClose)}>
      {children}
      <SubmitButton variant="danger" block>
        {action}
      </SubmitButton>
    </Form>
  </Dialog>
);
