import type { ActivePackage } from '@terrace/contracts/payments/packages';
import { COUNTED_FEATURES, ENDING_SOON_HOURS } from '@terrace/contracts/rules/packages';
import { renewPath } from '@terrace/contracts/rules/renewals';
import { useFormat } from '@terrace/sdk';
import { Badge } from '@terrace/ui/badge';
import { ButtonLink } from '@terrace/ui/button';
import { Panel } from '@terrace/ui/layout';
import { useTerm } from '@terrace/ui/use-term';
import { Clock } from 'lucide-react';
import { useState } from 'react';
import { useLabels } from '../labels/use-labels.ts';
import styles from './held-package.module.css';

const HOUR_MS = 3_600_000;
const RENEW_FROM_HOURS = 14 * 24;

/** In whole hours on the last day, and in whole days before it. */
function hoursLeft(end: string, now: number): number {
  const hours = Math.max(1, Math.round((Date.parse(end) - now) / HOUR_MS));
  return hours < 24 ? hours : Math.round(hours / 24) * 24;
}

function Use({ feature }: { feature: ActivePackage['features'][number] }) {
  const label = useLabels();
  const { type, used_limit: used, total_limit: limit } = feature;
  if (!COUNTED_FEATURES.includes(type)) return label('allowance.included');
  if (limit === null) return label('subscription.usedUnlimited', { used });
  return (
    <>
      {label('subscription.used', { used, limit })}
      <span className={styles.meter} data-full={used >= limit || undefined} aria-hidden>
        <span style={{ inlineSize: `${Math.min(used / limit, 1) * 100}%` }} />
      </span>
    </>
  );
}

export function HeldPackage({ held, canBuyAgain }: { held: ActivePackage; canBuyAgain: boolean }) {
  const label = useLabels();
  const term = useTerm();
  const format = useFormat();
  const [now] = useState(Date.now);
  const hours = hoursLeft(held.end_date, now);
  return (
    <Panel
      title={<bdi>{term(held.name)}</bdi>}
      description={label('subscription.period', {
        start: format.date(held.start_date),
        end: format.date(held.end_date),
      })}
      actions={
        <Badge tone={hours <= ENDING_SOON_HOURS ? 'warning' : 'success'} icon={Clock}>
          {label('subscription.timeLeft', { duration: format.duration(hours) })}
        </Badge>
      }
    >
      <dl className={styles.features}>
        {held.features.map((feature) => (
          <div key={feature.type}>
            <dt>{label(`feature.${feature.type}`)}</dt>
            <dd>
              <Use feature={feature} />
            </dd>
          </div>
        ))}
      </dl>
      {canBuyAgain && hours <= RENEW_FROM_HOURS && (
        <div>
          <ButtonLink to={renewPath(held.id)} variant="primary">
            {label('packages.renew', { name: term(held.name) })}
          </ButtonLink>
        </div>
      )}
    </Panel>
  );
}
