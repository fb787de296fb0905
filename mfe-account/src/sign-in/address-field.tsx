import { TextField } from '@terrace/ui/field';
import type { FormValues } from '@terrace/ui/form';
import { useLabels } from '../labels/use-labels.ts';

export type Channel = 'email' | 'phone';
export type Address = { email: string; number?: undefined } | { email?: undefined; number: string };

export const readAddress = (channel: Channel, values: FormValues): Address =>
  channel === 'email' ? { email: values.text('email') } : { number: values.text('number') };

/** Addresses and numbers read left to right in every language. */
export function AddressField({
  channel,
  defaultValue,
}: {
  channel: Channel;
  defaultValue?: string;
}) {
  const label = useLabels();
  const shared = { dir: 'ltr', required: true, defaultValue };
  return channel === 'email' ? (
    <TextField
      name="email"
      type="email"
      label={label('field.email')}
      autoComplete="username"
      {...shared}
    />
  ) : (
    <TextField
      name="number"
      type="tel"
      label={label('field.mobile')}
      hint={label('field.mobileHint')}
      autoComplete="tel"
      {...shared}
    />
  );
}
