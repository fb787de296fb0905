import { PASSWORD_MIN_LENGTH } from '@terrace/contracts/rules/accounts';
import { Button } from '@terrace/ui/button';
import { TextField } from '@terrace/ui/field';
import type { FormValues } from '@terrace/ui/form';
import { Eye, EyeOff } from 'lucide-react';
import { type ComponentProps, useState } from 'react';
import { useLabels } from '../labels/use-labels.ts';
import { StrengthMeter } from './strength-meter.tsx';

export function PasswordField(props: ComponentProps<typeof TextField>) {
  const label = useLabels();
  const [isShown, setShown] = useState(false);
  const toggle = (
    <Button
      variant="quiet"
      size="small"
      icon={isShown ? EyeOff : Eye}
      iconOnly
      aria-label={label('field.showPassword')}
      aria-pressed={isShown}
      onClick={() => setShown(!isShown)}
    />
  );
  return <TextField type={isShown ? 'text' : 'password'} required after={toggle} {...props} />;
}

export function NewPasswordFields({ label: caption }: { label: string }) {
  const label = useLabels();
  const [typed, setTyped] = useState('');
  return (
    <>
      <PasswordField
        name="password"
        label={caption}
        hint={label('register.passwordHint', { count: PASSWORD_MIN_LENGTH })}
        minLength={PASSWORD_MIN_LENGTH}
        autoComplete="new-password"
        onInput={(event) => setTyped(event.currentTarget.value)}
      />
      <StrengthMeter password={typed} />
      <PasswordField
        name="re_password"
        label={label('field.confirmPassword')}
        autoComplete="new-password"
      />
    </>
  );
}

export const readNewPassword = (values: FormValues) => ({
  password: values.text('password'),
  re_password: values.text('re_password'),
});

/** A form's `validate` for `NewPasswordFields`. */
export function usePasswordsMatch() {
  const label = useLabels();
  return (values: FormValues) =>
    values.text('password') === values.text('re_password')
      ? {}
      : { re_password: label('register.passwordsDiffer') };
}
