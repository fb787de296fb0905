import type { Offer, OfferedFeature } from '@terrace/contracts/payments/packages';
import { COUNTED_FEATURES, type PackageFeature } from '@terrace/contracts/rules/packages';
import { useFormat } from '@terrace/sdk';
import { Badge } from '@terrace/ui/badge';
import { useTerm } from '@terrace/ui/use-term';
import { VisuallyHidden } from '@terrace/ui/visually-hidden';
import { Check, Minus } from 'lucide-react';
import { type CSSProperties, useId } from 'react';
import { BuyButton } from '../checkout/buy-button.tsx';
import { TakeFreeButton } from '../checkout/take-free-button.tsx';
import { useLabels } from '../labels/use-labels.ts';
import { useRenewalWords } from '../renewal/use-renewal-words.ts';
import { useTransactionWords } from '../transactions/use-transaction-words.ts';
import styles from './packages.module.css';

function Allowance({ feature }: { feature: OfferedFeature | undefined }) {
  const label = useLabels();
  const format = useFormat();
  if (feature && COUNTED_FEATURES.includes(feature.type)) {
    return feature.limit === null ? label('allowance.unlimited') : format.number(feature.limit);
  }
  return (
    <>
      {feature ? <Check size={18} className={styles.tick} /> : <Minus size={18} />}
      <VisuallyHidden>
        {label(feature ? 'allowance.included' : 'allowance.excluded')}
      </VisuallyHidden>
    </>
  );
}

interface PackageCardProps {
  offer: Offer;
  isHeld: boolean;
  compared: PackageFeature[];
}

/** Every card lists every feature in the same order, so that they compare line by line. */
export function PackageCard({ offer, isHeld, compared }: PackageCardProps) {
  const label = useLabels();
  const term = useTerm();
  const format = useFormat();
  const words = useTransactionWords();
  const { every } = useRenewalWords();
  const nameId = useId();
  return (
    <section
      className={styles.card}
      style={{ '--features': Math.max(1, compared.length) } as CSSProperties}
      aria-labelledby={nameId}
      data-held={isHeld || undefined}
    >
      <div className={styles.name}>
        <h2 id={nameId} dir="auto">
          {term(offer.name)}
        </h2>
        {isHeld && <Badge tone="success">{label('packages.active')}</Badge>}
        {!isHeld && offer.trial_days > 0 && (
          <Badge tone="accent">{label('renewalStatus.trialing')}</Badge>
        )}
      </div>
      <p className={styles.price}>
        <strong>{words.sum(offer.price, offer.currency)}</strong>{' '}
        {offer.is_renewing
          ? every(offer.duration)
          : label('packages.term', { duration: format.duration(offer.duration) })}
      </p>
      {offer.package_type === 'free' ? (
        <TakeFreeButton offer={offer} isHeld={isHeld} />
      ) : (
        <BuyButton offer={offer} isHeld={isHeld} />
      )}
      <dl className={styles.features}>
        {compared.map((type) => {
          const feature = offer.features.find((offered) => offered.type === type);
          return (
            <div key={type} className={feature ? undefined : styles.excluded}>
              <dt>{label(`feature.${type}`)}</dt>
              <dd>
                <Allowance feature={feature} />
              </dd>
            </div>
          );
        })}
      </dl>
    </section>
  );
}
