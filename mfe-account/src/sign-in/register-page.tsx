import { register } from '@terrace/contracts/account/sign-in';
import type { InputOf } from '@terrace/contracts/core/operation';
import { CODE_LENGTH, PASSWORD_MIN_LENGTH } from '@terrace/contracts/rules/accounts';
import { SIGN_IN_PATH } from '@terrace/contracts/rules/routes';
import { Link, useCall, useLocation, usePageHead } from '@terrace/sdk';
import { TextField } from '@terrace/ui/field';
import { Form, type FormValues, SubmitButton } from '@terrace/ui/form';
import { useState } from 'react';
import { useLabels } from '../labels/use-labels.ts';
import { useReturnWhenSignedIn } from '../return-path.ts';
import { CodeForm } from './code-form.tsx';
import { PasswordField } from './password-field.tsx';
import { SignInCard } from './sign-in-card.tsx';

export default function RegisterPage() {
  const label = useLabels();
  const call = useCall();
  const { search } = useLocation();
  const [sent, setSent] = useState<InputOf<typeof register>>();
  const title = label(sent ? 'code.title' : 'register.title');
  usePageHead({ title, noIndex: true });
  useReturnWhenSignedIn();

  const validate = (values: FormValues) => ({
    re_password:
      values.text('password') === values.text('re_password')
        ? undefined
        : label('register.passwordsDiffer'),
  });

  async function submit(values: FormValues) {
    const details = {
      name: values.text('name'),
      email: values.text('email'),
      password: values.text('password'),
      re_password: values.text('re_password'),
    };
    await call(register, details);
    setSent(details);
  }

  return (
    <SignInCard
      title={title}
      intro={
        sent
          ? label('code.intro', { count: CODE_LENGTH, email: sent.email })
          : label('register.intro')
      }
      footer={
        <>
          {label('register.haveAccount')}{' '}
          <Link to={SIGN_IN_PATH + search} replace>
            {label('signIn.title')}
          </Link>
        </>
      }
    >
      {sent && <CodeForm details={sent} onBack={() => setSent(undefined)} />}
      {/* Hidden rather than removed, so that going back finds it as it was typed. */}
      <Form onSubmit={submit} validate={validate} hidden={sent !== undefined}>
        <TextField name="name" label={label('field.name')} autoComplete="name" required />
        <TextField
          name="email"
          type="email"
          label={label('field.email')}
          autoComplete="username"
          required
        />
        <PasswordField
          name="password"
          label={label('field.password')}
          hint={label('register.passwordHint', { count: PASSWORD_MIN_LENGTH })}
          minLength={PASSWORD_MIN_LENGTH}
          autoComplete="new-password"
        />
        <PasswordField
          name="re_password"
          label={label('field.confirmPassword')}
          autoComplete="new-password"
        />
        <SubmitButton block>{label('register.submit')}</SubmitButton>
      </Form>
    </SignInCard>
  );
}
