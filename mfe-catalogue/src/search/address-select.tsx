import { SelectField } from '@terrace/ui/field';
import { useState } from 'react';

interface AddressSelectProps {
  name: string;
  label: string;
  value: string | null;
  choices: { value: string; label: string }[];
  className?: string;
}

/** A choice in a `SearchForm` that applies at once, and follows the address on Back. */
export function AddressSelect({ value, choices, ...field }: AddressSelectProps) {
  const [picked, setPicked] = useState<{ value: string; over: string | null }>();
  if (picked && picked.over !== value) setPicked(undefined);
  const shown = picked?.value ?? value ?? '';
  return (
    <SelectField
      {...field}
      hideLabel
      value={shown}
      // A form's reset goes back to this attribute, which React leaves as the server wrote it.
      ref={(select) => {
        for (const option of select?.options ?? []) option.defaultSelected = option.value === shown;
      }}
      onChange={({ target }) => {
        setPicked({ value: target.value, over: value });
        target.form?.requestSubmit();
      }}
    >
      {choices.map((choice) => (
        <option key={choice.value} value={choice.value}>
          {choice.label}
        </option>
      ))}
    </SelectField>
  );
}
