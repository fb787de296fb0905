import { signIn } from '@terrace/contracts/account/sign-in';
import { Link, useCall, useLocation, usePageHead, useSettings } from '@terrace/sdk';
import { TextField } from '@terrace/ui/field';
import { Form, type FormValues, SubmitButton } from '@terrace/ui/form';
import { useLabels } from '../labels/use-labels.ts';
import { useReturnWhenSignedIn } from '../return-path.ts';
import { PasswordField } from './password-field.tsx';
import { SignInCard } from './sign-in-card.tsx';

export default function SignInPage() {
  const label = useLabels();
  const call = useCall();
  const { search } = useLocation();
  const { company_name: site } = useSettings();
  usePageHead({ title: label('signIn.title'), noIndex: true });
  useReturnWhenSignedIn();

  const submit = (values: FormValues) =>
    call(signIn, { type: 3, email: values.text('email'), password: values.text('password') });

  return (
    <SignInCard
      title={label('signIn.title')}
      intro={label('signIn.intro')}
      footer={
        <>
          {label('signIn.newHere', { site })}{' '}
          <Link to={`/register${search}`} replace>
            {label('signIn.register')}
          </Link>
        </>
      }
    >
      <Form onSubmit={submit}>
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
          autoComplete="current-password"
        />
        <SubmitButton block>{label('signIn.submit')}</SubmitButton>
      </Form>
    </SignInCard>
  );
}
