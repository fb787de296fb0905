import { confirmRenewal, getRenewal, type OwnRenewal } from '@terrace/contracts/payments/renewals';
import {
  type PageLoader,
  useCall,
  useFormat,
  usePageHead,
  useParams,
  useQuery,
  useSearch,
} from '@terrace/sdk';
import { ButtonLink } from '@terrace/ui/button';
import { EmptyState } from '@terrace/ui/empty-state';
import { Page, PageHeader, Panel } from '@terrace/ui/layout';
import { Notice } from '@terrace/ui/notice';
import { QueryState } from '@terrace/ui/query-state';
import { usePageStage } from '@terrace/ui/use-page-stage';
import { useTerm } from '@terrace/ui/use-term';
import { CircleCheck, CircleX, Hourglass } from 'lucide-react';
import { useEffect, useEffectEvent, useRef, useState } from 'react';
import { usePackageGranted } from '../checkout/use-package-granted.ts';
import { idInAddress } from '../id-in-address.ts';
import { useLabels } from '../labels/use-labels.ts';
import { PACKAGES_PATH, SUBSCRIPTION_PATH } from '../paths.ts';
import { CardForm } from '../payment/card-form.tsx';
import { usePaymentNews } from '../use-payment-news.ts';
import { useRenewalWords } from './use-renewal-words.ts';

export const load: PageLoader = async ({ read, params }) =>
  read(getRenewal, { id: idInAddress(params) }, { fresh: true });

/** Seconds after the card was sent. The server goes on asking by itself. */
const ASKED_AT = [0, 3, 8, 20, 60];

/** Stripe's script only says that it may have the card. The server says whether it has. */
function useCardProgress({ id, status, client_secret, package: offer }: OwnRenewal) {
  const call = useCall();
  const onGranted = usePackageGranted();
  const [isSent, setSent] = useState(useSearch().get('redirect_status') === 'succeeded');
  const isAwaited = isSent && client_secret !== '';

  useEffect(() => {
    if (!isAwaited) return undefined;
    // A failed question needs no message, since another follows.
    const ask = () => void call(confirmRenewal, { id }).catch(() => {});
    const timers = ASKED_AT.map((seconds) => setTimeout(ask, seconds * 1000));
    return () => timers.forEach(clearTimeout);
  }, [call, id, isAwaited]);

  const wasStarting = useRef(status === 'starting');
  const announce = useEffectEvent(() => onGranted(offer));
  useEffect(() => {
    if (status !== 'trialing' || !wasStarting.current) return;
    wasStarting.current = false;
    announce();
  }, [status]);

  return { isSent, onSent: () => setSent(true) };
}

function CardStep({ renewal }: { renewal: OwnRenewal }) {
  const label = useLabels();
  const term = useTerm();
  const format = useFormat();
  const words = useRenewalWords();
  const { isSent, onSent } = useCardProgress(renewal);
  const { status, client_secret: secret, package: offer } = renewal;
  const needsCard = secret !== '' && !isSent;
  usePageStage(needsCard);

  if (needsCard) {
    const isTrial = status === 'starting';
    const terms = {
      name: term(offer.name),
      rate: words.rate(offer),
      duration: format.duration(renewal.trial_days * 24),
    };
    return (
      <>
        <p>{label(isTrial ? 'card.forTrial' : 'card.forRenewal', terms)}</p>
        {renewal.is_test && <Notice tone="neutral">{label('payment.test')}</Notice>}
        <CardForm
          intent="setup"
          clientSecret={secret}
          submit={label(isTrial ? 'plan.trial' : 'card.save')}
          onSent={onSent}
        />
      </>
    );
  }
  if (secret) {
    return (
      <EmptyState icon={Hourglass} title={label('outcome.checking')}>
        {label('card.checking')}
      </EmptyState>
    );
  }
  const isRunning = status !== 'ended' && status !== 'starting';
  return (
    <EmptyState
      icon={isRunning ? CircleCheck : CircleX}
      title={label(isRunning ? 'card.saved' : 'card.notNeeded')}
      action={
        <ButtonLink to={isRunning ? SUBSCRIPTION_PATH : PACKAGES_PATH} variant="primary">
          {label(isRunning ? 'packages.seeUse' : 'packages.see')}
        </ButtonLink>
      }
    />
  );
}

export default function CardPage() {
  const label = useLabels();
  const renewal = useQuery(getRenewal, { id: Number(useParams().id) });
  usePageHead({ title: label('card.title') });
  usePaymentNews();
  return (
    <Page width="medium">
      <PageHeader title={label('card.title')} />
      <QueryState query={renewal}>
        {({ data }) => (
          <Panel>
            <CardStep key={data.id} renewal={data} />
          </Panel>
        )}
      </QueryState>
    </Page>
  );
}
