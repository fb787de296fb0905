import { Button } from '@terrace/ui/button';
import { Row } from '@terrace/ui/layout';
import { Notice } from '@terrace/ui/notice';
import { useAlertLabels } from '../labels/use-alert-labels.ts';
import { usePushChoices } from './push-choices.ts';
import { usePush } from './use-push.ts';

/** For the moments when somebody has just started to wait for something. "Not now" is remembered. */
export function PushOffer() {
  const label = useAlertLabels();
  const { status, busy, turnOn } = usePush();
  const { isOfferDismissed, choose } = usePushChoices();
  if (status !== 'off' || isOfferDismissed) return null;
  const actions = (
    <Row>
      <Button size="small" variant="primary" busy={busy} onClick={turnOn}>
        {label('push.turnOn')}
      </Button>
      <Button size="small" variant="quiet" onClick={() => choose({ isOfferDismissed: true })}>
        {label('push.notNow')}
      </Button>
    </Row>
  );
  return <Notice action={actions}>{label('push.off')}</Notice>;
}
