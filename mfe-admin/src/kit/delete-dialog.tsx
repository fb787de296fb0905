import type { ReactNode } from 'react';
import { useLabels } from '../labels/use-labels.ts';
import { FormDialog } from './form-dialog.tsx';

interface DeleteDialogProps {
  name: string;
  /** A refusal, such as what still uses the thing, is shown in the dialog. */
  onDelete: () => Promise<unknown>;
  onClose: () => void;
  /** What else goes with it. */
  children?: ReactNode;
}

export function DeleteDialog({ name, onDelete, onClose, children }: DeleteDialogProps) {
  const label = useLabels();
  return (
    <FormDialog
      title={label('delete.title', { name })}
      submit={label('delete.confirm')}
      done={label('delete.done')}
      isDangerous
      onSubmit={onDelete}
      onClose={onClose}
    >
      <p>{children ?? label('delete.warning')}</p>
    </FormDialog>
  );
}
