import { Button } from '@terrace/ui/button';
import { TextField } from '@terrace/ui/field';
import { Form, SubmitButton } from '@terrace/ui/form';
import { useLabels } from '../labels/use-labels.ts';
import { focusOnArrival } from './code-form.tsx';
import { SignInCard } from './sign-in-card.tsx';
import type { SignInFlow } from './use-sign-in.ts';

/** A recovery code has letters, so the keypad is only for setting an app up. */
export function AuthenticatorField({ orRecovery }: { orRecovery?: boolean }) {
  const label = useLabels();
  return (
    <TextField
      ref={focusOnArrival}
      name="authenticator_code"
      label={label('authenticator.field')}
      hint={orRecovery && label('authenticator.orRecovery')}
      inputMode={orRecovery ? 'text' : 'numeric'}
      autoComplete="one-time-code"
      dir="ltr"
      required
    />
  );
}

export function AuthenticatorStep({ flow }: { flow: SignInFlow }) {
  const label = useLabels();
  return (
    <SignInCard title={label('authenticator.stepTitle')} intro={label('authenticator.stepIntro')}>
      <Form
        onSubmit={(values) =>
          flow.finish({
            ...flow.awaitingAuthenticator,
            authenticator_code: values.text('authenticator_code'),
          })
        }
      >
        <AuthenticatorField orRecovery />
        <SubmitButton block>{label('code.submit')}</SubmitButton>
        <Button variant="quiet" size="small" onClick={flow.restart}>
          {label('signIn.restart')}
        </Button>
      </Form>
    </SignInCard>
  );
}
