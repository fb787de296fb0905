import { changePassword } from '@terrace/contracts/account/security';
import { register, verifyCode } from '@terrace/contracts/account/sign-in';
import type { InputOf } from '@terrace/contracts/core/operation';
import { SIGN_IN_TYPES } from '@terrace/contracts/rules/accounts';
import { toast, useCall } from '@terrace/sdk';
import { TextField } from '@terrace/ui/field';
import { Form, type FormValues, SubmitButton } from '@terrace/ui/form';
import { useState } from 'react';
import { useFirebase } from '../firebase/use-firebase.ts';
import { useLabels } from '../labels/use-labels.ts';
import { AddressField } from './address-field.tsx';
import { AuthenticatorStep } from './authenticator-step.tsx';
import { CodeForm, useCodeIntro } from './code-form.tsx';
import { OtherWays, type WayProps } from './other-ways.tsx';
import { NewPasswordFields, readNewPassword, usePasswordsMatch } from './password-fields.tsx';
import { SignInCard } from './sign-in-card.tsx';
import { SignInLink } from './sign-in-link.tsx';
import { useSignIn } from './use-sign-in.ts';
import { loadOptions, WithOptions } from './with-options.tsx';

export const load = loadOptions;

type Details = InputOf<typeof register>;

function Registration({ options, flow }: WayProps) {
  const label = useLabels();
  const codeIntro = useCodeIntro();
  const call = useCall();
  const passwordsMatch = usePasswordsMatch();
  const firebase = useFirebase(options.firebase?.handles_email ? options.firebase : null);
  const [sent, setSent] = useState<Details>();

  async function submit(values: FormValues) {
    const details = {
      name: values.text('name'),
      email: values.text('email'),
      ...readNewPassword(values),
    };
    await (firebase
      ? firebase((auth) => auth.register(details.name, details.email, details.password))
      : call(register, details));
    setSent(details);
  }

  async function confirm({ name, email, password }: Details, otp: string) {
    const { auth_id: ticket } = await call(verifyCode, { email, otp, password });
    const user = await flow.finish({ type: SIGN_IN_TYPES.email, auth_id: ticket, name });
    if (!user) return;
    // Other people's attempts at this address can crowd out the registration and its password.
    if (!user.has_password) await call(changePassword, { password, re_password: password });
    toast.success(label('code.welcome', { name }));
  }

  if (sent && firebase) {
    return (
      <SignInCard
        title={label('code.title.email')}
        intro={label('register.linkSent', { address: sent.email })}
        footer={<SignInLink after={label('register.confirmed')} />}
      />
    );
  }
  return (
    <SignInCard
      title={label(sent ? 'code.title.email' : 'register.title')}
      intro={sent ? codeIntro(sent.email) : label('register.intro')}
      footer={<SignInLink after={label('register.haveAccount')} />}
    >
      {sent && (
        <CodeForm
          onSubmit={(values) => confirm(sent, values.text('otp'))}
          onResend={() => call(register, sent)}
          onBack={() => setSent(undefined)}
        />
      )}
      {options.methods.includes('password') && (
        // Hidden rather than removed, so that going back finds it as it was typed.
        <Form onSubmit={submit} validate={passwordsMatch} hidden={sent !== undefined}>
          <TextField
            name="name"
            label={label('field.name')}
            autoComplete="name"
            dir="auto"
            required
          />
          <AddressField channel="email" />
          <NewPasswordFields label={label('field.password')} />
          <SubmitButton block>{label('register.submit')}</SubmitButton>
        </Form>
      )}
      {!sent && (
        <OtherWays
          current={options.methods.find((method) => method === 'password')}
          options={options}
          flow={flow}
        />
      )}
    </SignInCard>
  );
}

export default function RegisterPage() {
  const flow = useSignIn();
  if (flow.awaitingAuthenticator) return <AuthenticatorStep flow={flow} />;
  return <WithOptions>{(options) => <Registration options={options} flow={flow} />}</WithOptions>;
}
