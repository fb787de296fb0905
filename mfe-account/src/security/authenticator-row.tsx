import { removeAuthenticator, type Security } from '@terrace/contracts/account/security';
import { useCall } from '@terrace/sdk';
import { Badge } from '@terrace/ui/badge';
import { Form, type FormValues, SubmitButton } from '@terrace/ui/form';
import { ShieldCheck } from 'lucide-react';
import { useState } from 'react';
import { useLabels } from '../labels/use-labels.ts';
import { AuthenticatorField } from '../sign-in/authenticator-step.tsx';
import { DialogButton } from './dialog-button.tsx';
import { SetUpAuthenticator } from './set-up-authenticator.tsx';
import { SettingRow } from './setting-row.tsx';

function AuthenticatorForm({ isOn, onDone }: { isOn: boolean; onDone: () => void }) {
  const label = useLabels();
  const call = useCall();
  // Fixed on opening: the authenticator is already on while its recovery codes are shown.
  const [wasOn] = useState(isOn);
  if (!wasOn) return <SetUpAuthenticator onDone={onDone} />;

  async function remove(values: FormValues) {
    await call(removeAuthenticator, { authenticator_code: values.text('authenticator_code') });
    onDone();
  }
  return (
    <Form onSubmit={remove}>
      <AuthenticatorField orRecovery />
      <SubmitButton block variant="danger">
        {label('authenticator.remove')}
      </SubmitButton>
    </Form>
  );
}

export function AuthenticatorRow({ security }: { security: Security }) {
  const label = useLabels();
  const { has_authenticator: isOn, recovery_codes_left: count } = security;
  const title = label('authenticator.title');
  return (
    <SettingRow
      icon={ShieldCheck}
      title={title}
      badge={isOn && <Badge tone="success">{label('authenticator.on')}</Badge>}
      detail={isOn ? label('authenticator.codesLeft', { count }) : label('authenticator.summary')}
    >
      <DialogButton
        label={label(isOn ? 'authenticator.remove' : 'authenticator.setUp')}
        title={title}
      >
        {(close) => <AuthenticatorForm isOn={isOn} onDone={close} />}
      </DialogButton>
    </SettingRow>
  );
}
