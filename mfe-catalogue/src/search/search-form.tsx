import { navigate, useSearch } from '@terrace/sdk';
import { AddressForm, type AddressFormProps, filledFields } from '@terrace/ui/address-form';
import { useEffect, useRef } from 'react';
import { withQuery } from '../paths.ts';
import { changed } from './search-address.ts';
import { withPlainNumbers } from './typed-numbers.ts';

interface SearchFormProps extends Omit<AddressFormProps, 'onSend' | 'ref'> {
  /** Parts of the address that the form has no field for, and passes on. */
  kept?: URLSearchParams;
  keepScroll?: boolean;
  replace?: boolean;
  onDone?: () => void;
}

export const queryOf = (form: HTMLFormElement) => withPlainNumbers(filledFields(form));

/** An `AddressForm` that reads typed numbers, and whose fields follow the address. */
export function SearchForm(props: SearchFormProps) {
  const { kept = [], keepScroll, replace, onDone, children, ...form } = props;

  function send(fields: URLSearchParams) {
    navigate(withQuery(form.path, withPlainNumbers(fields)), { keepScroll, replace });
    onDone?.();
  }

  // Back and Forward change the address under fields that somebody has typed in.
  const element = useRef<HTMLFormElement>(null);
  // Moving the map does too, and that is no reason to lose it.
  const address = changed(useSearch(), ['bounds']).toString();
  const shownFor = useRef(address);
  useEffect(() => {
    if (shownFor.current !== address) element.current?.reset();
    shownFor.current = address;
  }, [address]);

  return (
    <AddressForm ref={element} onSend={send} {...form}>
      {children}
      {[...kept].map(([name, value], index) => (
        <input key={index} type="hidden" name={name} value={value} />
      ))}
    </AddressForm>
  );
}
