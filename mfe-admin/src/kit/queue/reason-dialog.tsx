import { Button } from '@terrace/ui/button';
import { TextArea } from '@terrace/ui/field';
import { Row } from '@terrace/ui/layout';
import { useState } from 'react';
import { useLabels } from '../../labels/use-labels.ts';
import { FormDialog } from '../form-dialog.tsx';
import { submitOnControlEnter } from '../submit-on-control-enter.ts';
import styles from './queue.module.css';

interface ReasonDialogProps {
  title: string;
  submit: string;
  suggestions?: string[];
  onSubmit: (reason: string) => Promise<unknown>;
  onClose: () => void;
}

export function ReasonDialog({ suggestions = [], onSubmit, ...dialog }: ReasonDialogProps) {
  const label = useLabels();
  const [reason, setReason] = useState('');
  return (
    <FormDialog {...dialog} done="" isDangerous onSubmit={() => onSubmit(reason)}>
      <TextArea
        name="reason"
        label={label('queue.reason')}
        hint={label('queue.reasonHint')}
        required
        maxLength={500}
        value={reason}
        onChange={(event) => setReason(event.target.value)}
        onKeyDown={submitOnControlEnter}
      />
      {suggestions.length > 0 && (
        <Row>
          {suggestions.map((suggestion) => (
            <Button
              key={suggestion}
              className={styles.suggestion}
              size="small"
              onClick={() => setReason(`${reason} ${suggestion}`.trim())}
            >
              {suggestion}
            </Button>
          ))}
        </Row>
      )}
    </FormDialog>
  );
}
