import { confirmContactChange, requestContactChange } from '@terrace/contracts/account/security';
import { toast, useCall } from '@terrace/sdk';
import { Form, type FormValues, SubmitButton } from '@terrace/ui/form';
import { Stack } from '@terrace/ui/layout';
import { useState } from 'react';
import { useLabels } from '../labels/use-labels.ts';
import {
  type Address,
  AddressField,
  type Channel,
  readAddress,
} from '../sign-in/address-field.tsx';
import { CodeForm, useCodeIntro } from '../sign-in/code-form.tsx';
import { CurrentPassword, readCurrentPassword } from './current-password.tsx';

interface ChangeContactProps {
  channel: Channel;
  suggestion?: string;
  onDone: () => void;
}

export function ChangeContact({ channel, suggestion, onDone }: ChangeContactProps) {
  const label = useLabels();
  const codeIntro = useCodeIntro();
  const call = useCall();
  const [sent, setSent] = useState<{ address: Address; send: () => Promise<unknown> }>();

  async function ask(values: FormValues) {
    const address = readAddress(channel, values);
    const send = () => call(requestContactChange, { ...address, ...readCurrentPassword(values) });
    await send();
    setSent({ address, send });
  }

  async function confirm(values: FormValues) {
    await call(confirmContactChange, { ...sent?.address, otp: values.text('otp') });
    toast.success(label(`contact.saved.${channel}`));
    onDone();
  }

  return (
    <Stack>
      <p>{sent ? codeIntro(sent.address.email ?? sent.address.number) : label('contact.intro')}</p>
      {sent && (
        <CodeForm onSubmit={confirm} onResend={sent.send} onBack={() => setSent(undefined)} />
      )}
      <Form onSubmit={ask} hidden={sent !== undefined}>
        <AddressField channel={channel} defaultValue={suggestion} />
        <CurrentPassword />
        <SubmitButton block>{label('code.send')}</SubmitButton>
      </Form>
    </Stack>
  );
}
