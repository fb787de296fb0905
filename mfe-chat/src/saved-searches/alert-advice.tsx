import { useSession } from '@terrace/sdk';
import { ButtonLink } from '@terrace/ui/button';
import { Notice } from '@terrace/ui/notice';
import { useAlertLabels } from '../labels/use-alert-labels.ts';
import { CHOICES_PATH } from '../notifications/choices-path.ts';
import { PushOffer } from '../push/push-offer.tsx';

/** Says so if the member's own choices would silence every alert, and otherwise offers push. */
export default function AlertAdvice() {
  const label = useAlertLabels();
  const { user } = useSession();
  if (user?.notification !== 0 && !user?.muted_topics?.includes('alerts')) return <PushOffer />;
  const choose = (
    <ButtonLink to={CHOICES_PATH} size="small">
      {label('notices.choose')}
    </ButtonLink>
  );
  return (
    <Notice tone="warning" action={choose}>
      {label('searches.muted')}
    </Notice>
  );
}
