import { forgotPassword, resetPassword } from '@terrace/contracts/account/sign-in';
import { SIGN_IN_TYPES } from '@terrace/contracts/rules/accounts';
import { toast, useCall, useLanguage, useSearch, useSettings } from '@terrace/sdk';
import { Button } from '@terrace/ui/button';
import { Form, type FormValues, SubmitButton } from '@terrace/ui/form';
import { useAction } from '@terrace/ui/use-action';
import { useRef, useState } from 'react';
import { useFirebase } from '../firebase/use-firebase.ts';
import { useLabels } from '../labels/use-labels.ts';
import { AddressField } from './address-field.tsx';
import { AuthenticatorStep } from './authenticator-step.tsx';
import { CodeForm, useCodeIntro } from './code-form.tsx';
import { useKeptStep } from './kept-step.ts';
import type { WayProps } from './other-ways.tsx';
import { NewPasswordFields, readNewPassword, usePasswordsMatch } from './password-fields.tsx';
import { SignInCard } from './sign-in-card.tsx';
import { SignInLink } from './sign-in-link.tsx';
import { useSignIn } from './use-sign-in.ts';
import { loadOptions, WithOptions } from './with-options.tsx';

export const load = loadOptions;

function PasswordReset({ options, flow }: WayProps) {
  const label = useLabels();
  const { code: language_code } = useLanguage();
  const codeIntro = useCodeIntro();
  const call = useCall();
  const passwordsMatch = usePasswordsMatch();
  const { company_name: site } = useSettings();
  const firebase = useFirebase(options.firebase?.handles_email ? options.firebase : null);
  // The mail links back here with the address, for those who have closed the page.
  const linked = useSearch().get('email');
  const [sent, keepSent] = useKeptStep('reset');
  const [typed] = useKeptStep('forgot');
  const [chosen, choose] = useState<{ email: string; step: 'address' | 'code' | 'link' }>();
  const awaited = linked ?? sent?.email;
  const { email, step } = chosen ?? { email: awaited ?? '', step: awaited ? 'code' : 'address' };
  const saved = useRef<string>(undefined);
  const footer = <SignInLink after={label('forgot.remembered')} />;

  async function mailCode(to: string) {
    await call(forgotPassword, { email: to, language_code });
    saved.current = undefined;
    keepSent({ email: to });
    choose({ email: to, step: 'code' });
  }

  function goBack() {
    keepSent(undefined);
    choose({ email, step: 'address' });
  }
  const mailCodeInstead = useAction(() => mailCode(email));

  async function ask(values: FormValues) {
    const to = values.text('email');
    choose({ email: to, step: 'address' });
    await (firebase
      ? firebase((auth) => auth.mailResetLink(to)).then(() => choose({ email: to, step: 'link' }))
      : mailCode(to));
  }

  async function reset(values: FormValues) {
    const { password, re_password } = readNewPassword(values);
    // The code works once, so after a failed sign-in only that is tried again.
    if (saved.current !== password) {
      await call(resetPassword, { email, otp: values.text('otp'), password, re_password });
      saved.current = password;
      toast.success(label('password.changed'));
    }
    await flow.finish({ type: SIGN_IN_TYPES.email, email, password });
  }

  if (step === 'code') {
    return (
      <SignInCard title={label('forgot.chooseTitle')} intro={codeIntro(email)} footer={footer}>
        <CodeForm
          onSubmit={reset}
          validate={passwordsMatch}
          onResend={() => mailCode(email)}
          onBack={goBack}
        >
          <NewPasswordFields label={label('password.new')} />
        </CodeForm>
      </SignInCard>
    );
  }
  const intro =
    step === 'link' ? label('forgot.linkSent', { address: email }) : label('forgot.intro');
  return (
    <SignInCard title={label('forgot.title')} intro={intro} footer={footer}>
      <Form onSubmit={ask}>
        <AddressField channel="email" defaultValue={email || typed?.email} />
        <SubmitButton block>{label('forgot.submit')}</SubmitButton>
      </Form>
      {/* Firebase knows nothing of a password that is kept with us. */}
      {firebase && email && (
        <Button variant="quiet" size="small" {...mailCodeInstead}>
          {label('forgot.codeInstead', { site })}
        </Button>
      )}
    </SignInCard>
  );
}

export default function ForgotPasswordPage() {
  const flow = useSignIn();
  if (flow.awaitingAuthenticator) return <AuthenticatorStep flow={flow} />;
  return <WithOptions>{(options) => <PasswordReset options={options} flow={flow} />}</WithOptions>;
}
