import { getContactChoices, setContactChoices } from '@terrace/contracts/catalogue/agents';
import type { OwnerPhones as Phones } from '@terrace/contracts/catalogue/listing';
import { useCall, useQuery, useSession } from '@terrace/sdk';
import { ButtonLink } from '@terrace/ui/button';
import { Checkbox } from '@terrace/ui/field';
import { MessageCircle, Phone } from 'lucide-react';
import { useLabels } from '../labels/use-labels.ts';
import styles from './details.module.css';

/** The owner decides here, where they can see the result. It holds for all their listings. */
function PhoneChoices() {
  const label = useLabels();
  const call = useCall();
  const choices = useQuery(getContactChoices, {}).reply?.data;
  if (!choices) return null;
  return (
    <fieldset>
      <legend className={styles.muted}>{label('owner.choices')}</legend>
      {(['allows_calls', 'allows_whatsapp'] as const).map((name) => (
        <Checkbox
          key={name}
          name={name}
          label={label(`owner.${name}`)}
          defaultChecked={choices[name]}
          onChange={({ target }) => {
            const boxes = target.closest('fieldset')?.querySelectorAll('input') ?? [];
            const ticked = Object.fromEntries([...boxes].map((box) => [box.name, box.checked]));
            call(setContactChoices, { ...choices, ...ticked }, { toastErrors: true }).catch(
              () => (target.checked = choices[name]),
            );
          }}
        />
      ))}
    </fieldset>
  );
}

interface OwnerPhonesProps {
  ownerId: number;
  phones: Phones;
  /** What a WhatsApp message begins by asking about. */
  subject?: string;
}

export function OwnerPhones({ ownerId, phones: { phone, whatsapp }, subject }: OwnerPhonesProps) {
  const label = useLabels();
  const isOwn = useSession().user?.id === ownerId;
  const opening = subject
    ? `?text=${encodeURIComponent(label('owner.opening', { title: subject }))}`
    : '';
  return (
    <>
      {(phone || whatsapp) && (
        <div className={styles.phones}>
          {phone && (
            <ButtonLink to={`tel:${phone}`} icon={Phone}>
              {label('owner.call')}
            </ButtonLink>
          )}
          {whatsapp && (
            <ButtonLink
              to={`https://wa.me/${whatsapp.replace(/\D/g, '')}${opening}`}
              icon={MessageCircle}
              target="_blank"
              rel="noreferrer"
            >
              {label('owner.whatsapp')}
            </ButtonLink>
          )}
        </div>
      )}
      {phone && (
        <p className={styles.printed}>
          {label('owner.call')} <bdi dir="ltr">{phone}</bdi>
        </p>
      )}
      {isOwn && <PhoneChoices />}
    </>
  );
}
