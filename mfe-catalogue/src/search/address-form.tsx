import { withLanguage } from '@terrace/contracts/rules/routes';
import { navigate, useLanguage, useSettings } from '@terrace/sdk';
import type { ComponentProps, SubmitEvent } from 'react';
import { withQuery } from '../paths.ts';

interface AddressFormProps extends Omit<ComponentProps<'form'>, 'action' | 'onSubmit'> {
  path: string;
  /** Parts of the address that the form has no field for, and passes on. */
  kept?: URLSearchParams;
  keepScroll?: boolean;
  onDone?: () => void;
}

/** A form whose fields become the address. It works before any script has loaded. */
export function AddressForm(props: AddressFormProps) {
  const { path, kept = [], keepScroll, onDone, children, ...form } = props;
  const action = withLanguage(path, useLanguage().code, useSettings());

  function submit(event: SubmitEvent<HTMLFormElement>) {
    event.preventDefault();
    const query = new URLSearchParams();
    for (const [name, value] of new FormData(event.currentTarget)) {
      if (typeof value === 'string' && value.trim()) query.append(name, value.trim());
    }
    navigate(withQuery(path, query), { keepScroll });
    onDone?.();
  }

  return (
    <form action={action} onSubmit={submit} {...form}>
      {children}
      {[...kept].map(([name, value], index) => (
        <input key={index} type="hidden" name={name} value={value} />
      ))}
    </form>
  );
}

export const submitOnChange = ({ target }: { target: { form: HTMLFormElement | null } }) =>
  target.form?.requestSubmit();
