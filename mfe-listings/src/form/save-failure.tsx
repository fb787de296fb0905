import { type ApiError, useFailureMessage } from '@terrace/sdk';
import { Button } from '@terrace/ui/button';
import { Row } from '@terrace/ui/layout';
import { Notice } from '@terrace/ui/notice';
import { GATE_OF_REFUSAL, GateLink } from '../gates/gates.tsx';
import { useLabels } from '../labels/use-labels.ts';

interface SaveFailureProps {
  failure: ApiError;
  onTakeSaved: () => void;
  onOverwrite: () => void;
}

/** Why a save did not happen, and the way on. */
export function SaveFailure({ failure, onTakeSaved, onOverwrite }: SaveFailureProps) {
  const label = useLabels();
  const failureMessage = useFailureMessage();
  if (failure.key === 'edit_conflict') {
    const choices = (
      <Row>
        <Button size="small" onClick={onTakeSaved}>
          {label('conflict.takeSaved')}
        </Button>
        <Button size="small" onClick={onOverwrite}>
          {label('conflict.overwrite')}
        </Button>
      </Row>
    );
    return (
      <Notice tone="danger" action={choices}>
        {label('conflict.text')}
      </Notice>
    );
  }
  const gate = GATE_OF_REFUSAL[failure.key];
  return (
    <Notice tone="danger" action={gate && <GateLink gate={gate} />}>
      {failureMessage(failure)} {label('draft.kept')}
    </Notice>
  );
}
