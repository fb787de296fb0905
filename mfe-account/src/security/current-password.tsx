import { useSession } from '@terrace/sdk';
import type { FormValues } from '@terrace/ui/form';
import { useLabels } from '../labels/use-labels.ts';
import { PasswordField } from '../sign-in/password-fields.tsx';

/** Nothing for an account without a password, where the server asks for a recent sign-in instead. */
export function CurrentPassword() {
  const label = useLabels();
  if (!useSession().user?.has_password) return null;
  return (
    <PasswordField
      name="current_password"
      label={label('password.current')}
      autoComplete="current-password"
    />
  );
}

export const readCurrentPassword = (values: FormValues) => ({
  current_password: values.text('current_password'),
});
