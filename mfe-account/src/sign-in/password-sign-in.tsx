import { SIGN_IN_TYPES } from '@terrace/contracts/rules/accounts';
import { ApiError, Link, useSettings } from '@terrace/sdk';
import { Form, type FormValues, SubmitButton } from '@terrace/ui/form';
import type { MouseEvent } from 'react';
import { useFirebase } from '../firebase/use-firebase.ts';
import { useLabels } from '../labels/use-labels.ts';
import { FORGOT_PASSWORD_PATH, REGISTER_PATH } from '../paths.ts';
import { useKeepReturnPath } from '../return-path.ts';
import { AddressField } from './address-field.tsx';
import { keepStep } from './kept-step.ts';
import { OtherWays, type WayProps } from './other-ways.tsx';
import { PasswordField } from './password-fields.tsx';
import styles from './sign-in-card.module.css';
import { SignInCard } from './sign-in-card.tsx';

function passEmailOn({ currentTarget: link }: MouseEvent) {
  const email = link.closest('form')?.querySelector<HTMLInputElement>('[name="email"]')?.value;
  keepStep('forgot', email ? { email } : undefined);
}

export function PasswordSignIn({ options, flow }: WayProps) {
  const label = useLabels();
  const keepReturnPath = useKeepReturnPath();
  const { company_name: site } = useSettings();
  const firebase = useFirebase(options.firebase?.handles_email ? options.firebase : null);

  async function submit(values: FormValues) {
    const type = SIGN_IN_TYPES.email;
    const [email, password] = [values.text('email'), values.text('password')];
    const withOwnPassword = () => flow.finish({ type, email, password });
    if (!firebase) return withOwnPassword();

    return firebase((auth) => auth.withPassword(email, password)).then(
      (token) => flow.finish({ type, auth_id: token }),
      // Staff, and accounts from before Firebase, have their password with us.
      (refusal: unknown) =>
        withOwnPassword().catch((error: unknown) => {
          throw error instanceof ApiError && error.key === 'incorrect_details' ? refusal : error;
        }),
    );
  }

  const footer = options.methods.includes('password') && (
    <>
      {label('signIn.newHere', { site })}{' '}
      <Link to={keepReturnPath(REGISTER_PATH)} replace>
        {label('signIn.register')}
      </Link>
    </>
  );
  return (
    <SignInCard title={label('signIn.title')} intro={label('signIn.intro')} footer={footer}>
      <Form onSubmit={submit}>
        <AddressField channel="email" />
        <PasswordField
          name="password"
          label={label('field.password')}
          autoComplete="current-password"
        />
        <Link
          className={styles.forgot}
          to={keepReturnPath(FORGOT_PASSWORD_PATH)}
          onClick={passEmailOn}
          replace
        >
          {label('signIn.forgot')}
        </Link>
        <SubmitButton block>{label('signIn.submit')}</SubmitButton>
      </Form>
      <OtherWays current="password" options={options} flow={flow} />
    </SignInCard>
  );
}
