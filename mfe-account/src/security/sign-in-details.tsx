import { changePassword, type Security } from '@terrace/contracts/account/security';
import type { OwnUser } from '@terrace/contracts/account/user';
import { toast, useCall } from '@terrace/sdk';
import { Badge } from '@terrace/ui/badge';
import { Form, type FormValues, SubmitButton } from '@terrace/ui/form';
import { Panel } from '@terrace/ui/layout';
import { KeyRound, Mail, Phone } from 'lucide-react';
import { useLabels } from '../labels/use-labels.ts';
import {
  NewPasswordFields,
  readNewPassword,
  usePasswordsMatch,
} from '../sign-in/password-fields.tsx';
import { AuthenticatorRow } from './authenticator-row.tsx';
import { ChangeContact } from './change-contact.tsx';
import { CurrentPassword, readCurrentPassword } from './current-password.tsx';
import { DialogButton } from './dialog-button.tsx';
import { SettingRow } from './setting-row.tsx';

function ChangePassword({ onDone }: { onDone: () => void }) {
  const label = useLabels();
  const call = useCall();
  async function submit(values: FormValues) {
    await call(changePassword, { ...readCurrentPassword(values), ...readNewPassword(values) });
    toast.success(label('password.changed'));
    onDone();
  }
  return (
    <Form onSubmit={submit} validate={usePasswordsMatch()}>
      <p>{label('password.intro')}</p>
      <CurrentPassword />
      <NewPasswordFields label={label('password.new')} />
      <SubmitButton block>{label('password.save')}</SubmitButton>
    </Form>
  );
}

export function SignInDetails({ user, security }: { user: OwnUser; security: Security }) {
  const label = useLabels();
  const changeOrAdd = (isSet: boolean) => label(isSet ? 'security.change' : 'security.add');
  const shown = (address: string) =>
    address ? <bdi dir="ltr">{address}</bdi> : label('security.notSet');
  const isUnconfirmed = user.mobile !== '' && !user.is_mobile_confirmed;

  return (
    <Panel title={label('security.signingIn')}>
      <SettingRow icon={Mail} title={label('field.email')} detail={shown(user.email)}>
        <DialogButton label={changeOrAdd(user.email !== '')} title={label('contact.title.email')}>
          {(close) => <ChangeContact channel="email" onDone={close} />}
        </DialogButton>
      </SettingRow>
      {security.can_confirm_phone && (
        <SettingRow
          icon={Phone}
          title={label('field.mobile')}
          badge={isUnconfirmed && <Badge tone="warning">{label('contact.unconfirmed')}</Badge>}
          detail={shown(user.mobile)}
        >
          <DialogButton
            label={isUnconfirmed ? label('code.submit') : changeOrAdd(user.mobile !== '')}
            title={label('contact.title.phone')}
          >
            {(close) => (
              <ChangeContact
                channel="phone"
                suggestion={isUnconfirmed ? user.mobile : ''}
                onDone={close}
              />
            )}
          </DialogButton>
        </SettingRow>
      )}
      {/* A password goes with an email address. */}
      {user.email && (
        <SettingRow
          icon={KeyRound}
          title={label('field.password')}
          detail={label(user.has_password ? 'password.isSet' : 'security.notSet')}
        >
          <DialogButton label={changeOrAdd(user.has_password)} title={label('forgot.chooseTitle')}>
            {(close) => <ChangePassword onDone={close} />}
          </DialogButton>
        </SettingRow>
      )}
      <AuthenticatorRow security={security} />
    </Panel>
  );
}
