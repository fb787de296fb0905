import { requestCode, spellPhoneNumber, verifyCode } from '@terrace/contracts/account/sign-in';
import { digitsOf, SIGN_IN_TYPES } from '@terrace/contracts/rules/accounts';
import { useCall } from '@terrace/sdk';
import { Button } from '@terrace/ui/button';
import { TextField } from '@terrace/ui/field';
import { Form, type FormValues, SubmitButton } from '@terrace/ui/form';
import { useState } from 'react';
import { useFirebase } from '../firebase/use-firebase.ts';
import { useLabels } from '../labels/use-labels.ts';
import { type Address, AddressField, type Channel, readAddress } from './address-field.tsx';
import { CodeForm, focusOnArrival, useCodeIntro } from './code-form.tsx';
import { OtherWays, type WayProps } from './other-ways.tsx';
import { SignInCard } from './sign-in-card.tsx';

interface SentCode {
  address: Address;
  redeem: (code: string) => Promise<{ auth_id: string; has_account: boolean }>;
}

export function CodeSignIn({ channel, options, flow }: WayProps & { channel: Channel }) {
  const label = useLabels();
  const codeIntro = useCodeIntro();
  const call = useCall();
  const isByFirebase = channel === 'phone' && options.firebase?.handles_phone;
  const firebase = useFirebase(isByFirebase ? options.firebase : null);
  const [typed, setTyped] = useState<string>();
  const [sent, setSent] = useState<SentCode>();
  const [newcomerTicket, setNewcomerTicket] = useState<string>();
  const type = SIGN_IN_TYPES[channel];

  async function send(address: Address) {
    setTyped(address.email ?? address.number);
    if (firebase && address.number) {
      const { data } = await call(spellPhoneNumber, { number: address.number });
      const confirm = await firebase((auth) => auth.textCode(data.number));
      // Firebase cannot tell whether there is an account here. The profile asks for the name.
      const redeem = async (code: string) => ({
        auth_id: await firebase(() => confirm(digitsOf(code))),
        has_account: true,
      });
      return setSent({ address, redeem });
    }
    await call(requestCode, address);
    setSent({ address, redeem: async (otp) => (await call(verifyCode, { ...address, otp })).data });
  }

  if (newcomerTicket) {
    const create = (values: FormValues) =>
      flow.finish({ type, auth_id: newcomerTicket, name: values.text('name') });
    return (
      <SignInCard title={label('newcomer.title')} intro={label('newcomer.intro')}>
        <Form onSubmit={create}>
          <TextField
            ref={focusOnArrival}
            name="name"
            label={label('field.name')}
            autoComplete="name"
            dir="auto"
            required
          />
          <SubmitButton block>{label('register.submit')}</SubmitButton>
          <Button variant="quiet" size="small" onClick={() => setNewcomerTicket(undefined)}>
            {label('signIn.restart')}
          </Button>
        </Form>
      </SignInCard>
    );
  }

  if (sent) {
    const redeem = async (values: FormValues) => {
      const { auth_id: ticket, has_account: hasAccount } = await sent.redeem(values.text('otp'));
      if (hasAccount) return flow.finish({ type, auth_id: ticket });
      setSent(undefined);
      return setNewcomerTicket(ticket);
    };
    return (
      <SignInCard
        title={label(`code.title.${channel}`)}
        intro={codeIntro(sent.address.email ?? sent.address.number)}
      >
        <CodeForm
          onSubmit={redeem}
          onResend={() => send(sent.address)}
          onBack={() => setSent(undefined)}
          isOurs={!firebase}
        />
      </SignInCard>
    );
  }

  return (
    <SignInCard title={label('signIn.title')} intro={label(`signIn.intro.${channel}`)}>
      <Form onSubmit={(values) => send(readAddress(channel, values))}>
        <AddressField channel={channel} defaultValue={typed} />
        <SubmitButton block>{label('code.send')}</SubmitButton>
      </Form>
      <OtherWays current={`${channel}_code`} options={options} flow={flow} />
    </SignInCard>
  );
}
