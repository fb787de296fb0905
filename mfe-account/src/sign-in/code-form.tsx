import { register, signIn, verifyCode } from '@terrace/contracts/account/sign-in';
import type { InputOf } from '@terrace/contracts/core/operation';
import { Link, toast, useCall, useSettings } from '@terrace/sdk';
import { Button } from '@terrace/ui/button';
import { TextField } from '@terrace/ui/field';
import { Form, type FormValues, SubmitButton } from '@terrace/ui/form';
import { Columns } from '@terrace/ui/layout';
import { Notice } from '@terrace/ui/notice';
import { useLabels } from '../labels/use-labels.ts';

const focusOnArrival = (input: HTMLInputElement | null) => input?.focus();

export function CodeForm({
  details,
  onBack,
}: {
  details: InputOf<typeof register>;
  onBack: () => void;
}) {
  const label = useLabels();
  const call = useCall();
  const { outbox_url: hasOutbox } = useSettings();
  const { email, password, name } = details;

  async function submit(values: FormValues) {
    await call(verifyCode, { email, otp: values.text('otp') });
    await call(signIn, { type: 3, email, password });
    toast.success(label('code.welcome', { name }));
  }

  function resend() {
    call(register, details, { toastErrors: true }).then(
      () => toast.info(label('code.resent')),
      () => {},
    );
  }

  return (
    <Form onSubmit={submit}>
      {hasOutbox && (
        <Notice>
          {label('code.demo')}{' '}
          <Link to="/outbox" target="_blank">
            {label('code.openOutbox')}
          </Link>
        </Notice>
      )}
      <TextField
        ref={focusOnArrival}
        name="otp"
        label={label('code.field')}
        inputMode="numeric"
        autoComplete="one-time-code"
        required
      />
      <SubmitButton block>{label('code.submit')}</SubmitButton>
      <Columns>
        <Button variant="quiet" size="small" onClick={resend}>
          {label('code.resend')}
        </Button>
        <Button variant="quiet" size="small" onClick={onBack}>
          {label('code.back')}
        </Button>
      </Columns>
    </Form>
  );
}
