import { ApiError, useFailureMessage } from '@terrace/sdk';
import { Button } from '@terrace/ui/button';
import { Dialog } from '@terrace/ui/dialog';
import { Stack } from '@terrace/ui/layout';
import { Notice } from '@terrace/ui/notice';
import { useState } from 'react';
import { GATE_OF_REFUSAL, GateLink } from '../gates/gates.tsx';
import { useLabels } from '../labels/use-labels.ts';

interface ConfirmDialogProps {
  title: string;
  text: string;
  action: string;
  isDestructive?: boolean;
  /** A refusal that it throws is shown in the dialog. */
  onConfirm: () => Promise<unknown>;
  onClose: () => void;
}

export function ConfirmDialog({
  title,
  text,
  action,
  isDestructive,
  onConfirm,
  onClose,
}: ConfirmDialogProps) {
  const label = useLabels();
  const failureMessage = useFailureMessage();
  const [isBusy, setIsBusy] = useState(false);
  const [failure, setFailure] = useState<ApiError>();
  const gate = failure && GATE_OF_REFUSAL[failure.key];

  async function confirm() {
    setIsBusy(true);
    try {
      await onConfirm();
      onClose();
    } catch (error) {
      setIsBusy(false);
      if (!(error instanceof ApiError)) throw error;
      setFailure(error);
    }
  }

  const footer = (
    <>
      <Button onClick={onClose}>{label('action.cancel')}</Button>
      {gate ? (
        <GateLink gate={gate} />
      ) : (
        <Button
          variant={isDestructive ? 'danger' : 'primary'}
          busy={isBusy}
          onClick={() => void confirm()}
        >
          {action}
        </Button>
      )}
    </>
  );
  return (
    <Dialog title={title} onClose={onClose} footer={footer}>
      <Stack>
        <p>{text}</p>
        {failure && <Notice tone="danger">{failureMessage(failure)}</Notice>}
      </Stack>
    </Dialog>
  );
}
