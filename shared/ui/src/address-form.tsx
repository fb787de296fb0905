import { withLanguage } from '@terrace/contracts/rules/routes';
import { navigate, useLanguage, useSettings } from '@terrace/sdk';
import type { ComponentProps, SubmitEvent } from 'react';

export interface AddressFormProps extends Omit<ComponentProps<'form'>, 'action' | 'onSubmit'> {
  path: string;
  /** Takes the place of going to `path` with the fields as they are. */
  onSend?: (fields: URLSearchParams) => void;
}

export function filledFields(form: HTMLFormElement) {
  const fields = new URLSearchParams();
  for (const [name, value] of new FormData(form)) {
    if (typeof value === 'string' && value.trim()) fields.append(name, value.trim());
  }
  return fields;
}

/** A form whose fields become the address. It works before any script has loaded. */
export function AddressForm({ path, onSend, ...form }: AddressFormProps) {
  const action = withLanguage(path, useLanguage().code, useSettings());
  function submit(event: SubmitEvent<HTMLFormElement>) {
    event.preventDefault();
    const fields = filledFields(event.currentTarget);
    if (onSend) onSend(fields);
    else navigate(`${path}?${fields.toString()}`);
  }
  return <form action={action} onSubmit={submit} {...form} />;
}
