import {
  cancelRenewal,
  changeRenewalCard,
  type OwnRenewal,
  resumeRenewal,
} from '@terrace/contracts/payments/renewals';
import { RENEWAL_TONES, renewalCardPath } from '@terrace/contracts/rules/renewals';
import { navigate, useCall, useFormat } from '@terrace/sdk';
import { Badge } from '@terrace/ui/badge';
import { Button, ButtonLink } from '@terrace/ui/button';
import { ConfirmDialog } from '@terrace/ui/confirm-dialog';
import { Facts } from '@terrace/ui/facts';
import { Panel, Row } from '@terrace/ui/layout';
import { Notice } from '@terrace/ui/notice';
import { useAction } from '@terrace/ui/use-action';
import { useDialog } from '@terrace/ui/use-dialog';
import { useTerm } from '@terrace/ui/use-term';
import { ExternalLink } from 'lucide-react';
import { useLabels } from '../labels/use-labels.ts';
import { PACKAGES_PATH } from '../paths.ts';
import { useRenewalWords } from './use-renewal-words.ts';

interface RenewalProps {
  renewal: OwnRenewal;
}

function CancelButton({ renewal, end }: RenewalProps & { end: string }) {
  const label = useLabels();
  const call = useCall();
  const dialog = useDialog();
  return (
    <>
      <Button variant="quiet" onClick={dialog.open}>
        {label('renewal.cancel')}
      </Button>
      {dialog.isOpen && (
        <ConfirmDialog
          action={label('renewal.cancel')}
          dismiss={label('bank.keep')}
          done={label('renewal.cancelled')}
          onConfirm={() => call(cancelRenewal, { id: renewal.id })}
          onClose={dialog.close}
        >
          <p>
            {renewal.status === 'past_due'
              ? label('renewal.cancelNow')
              : label('renewal.cancelLater', { end })}
          </p>
        </ConfirmDialog>
      )}
    </>
  );
}

function Overdue({ renewal: { pay_url, grace_ends_at } }: RenewalProps) {
  const label = useLabels();
  const format = useFormat();
  const pay = pay_url && (
    <Button size="small" icon={ExternalLink} onClick={() => location.assign(pay_url)}>
      {label('renewal.payNow')}
    </Button>
  );
  return (
    grace_ends_at && (
      <Notice tone="danger" action={pay}>
        {label('renewal.overdue', { end: format.date(grace_ends_at) })}
      </Notice>
    )
  );
}

export function RenewalPanel({ renewal }: RenewalProps) {
  const label = useLabels();
  const term = useTerm();
  const format = useFormat();
  const words = useRenewalWords();
  const call = useCall();
  const { id, status, is_cancelled, card, paid_until } = renewal;
  const end = paid_until ? format.date(paid_until) : '';
  const resume = useAction(() => call(resumeRenewal, { id }));
  const changeCard = useAction(async () => {
    await call(changeRenewalCard, { id });
    navigate(renewalCardPath(id));
  });
  const title = label('renewal.title', { name: term(renewal.package.name) });
  return (
    <Panel
      title={title}
      aria-label={title}
      actions={
        <Badge tone={is_cancelled ? 'neutral' : RENEWAL_TONES[status]}>
          {label(is_cancelled ? 'renewal.cancelled' : `renewalStatus.${status}`)}
        </Badge>
      }
    >
      <Overdue renewal={renewal} />
      {renewal.is_unconfirmed && <Notice tone="neutral">{label('renewal.unconfirmed')}</Notice>}
      <Facts
        size="medium"
        facts={[
          [label('renewal.price'), words.rate(renewal.package)],
          [
            label(
              is_cancelled
                ? 'renewal.ends'
                : status === 'past_due'
                  ? 'renewal.wasDue'
                  : 'renewal.next',
            ),
            end,
          ],
          [label('renewal.card'), card && `${card.brand.toUpperCase()} ···· ${card.last4}`],
        ]}
      />
      <Row>
        {is_cancelled ? (
          <Button {...resume}>{label('renewal.resume')}</Button>
        ) : (
          <>
            {status !== 'past_due' && (
              <ButtonLink to={PACKAGES_PATH}>{label('renewal.change')}</ButtonLink>
            )}
            <Button {...changeCard}>{label('renewal.changeCard')}</Button>
            <CancelButton renewal={renewal} end={end} />
          </>
        )}
      </Row>
    </Panel>
  );
}
