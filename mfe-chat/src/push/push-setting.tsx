import { Button } from '@terrace/ui/button';
import { Notice } from '@terrace/ui/notice';
import { useAlertLabels } from '../labels/use-alert-labels.ts';
import { usePush } from './use-push.ts';

/** Whether this device gets push, and the way to change that. */
export function PushSetting() {
  const label = useAlertLabels();
  const { status, busy, turnOn, turnOff } = usePush();
  if (status === 'unsupported') return null;
  const isOff = status === 'off';
  const action = status !== 'blocked' && (
    <Button
      size="small"
      variant={isOff ? 'primary' : 'secondary'}
      busy={busy}
      onClick={isOff ? turnOn : turnOff}
    >
      {label(isOff ? 'push.turnOn' : 'push.turnOff')}
    </Button>
  );
  return (
    <Notice tone={isOff ? 'accent' : 'neutral'} action={action}>
      {label(`push.${status}`)}
    </Notice>
  );
}
