import { TextField } from '@terrace/ui/field';
import { Columns } from '@terrace/ui/layout';
import { useLabels } from '../../labels/use-labels.ts';
import { useListingForm } from '../form-context.ts';
import { PlacePicker } from './place-picker.tsx';

export function LocationStep() {
  const label = useLabels();
  const { kind, bind } = useListingForm();
  return (
    <>
      <PlacePicker />
      <TextField
        {...bind('address')}
        label={label('field.address')}
        maxLength={300}
        dir="auto"
        optional
      />
      <Columns>
        {(['city', 'state', 'country'] as const).map((name) => (
          <TextField
            key={name}
            {...bind(name)}
            label={label(`field.${name}`)}
            maxLength={100}
            dir="auto"
            aria-required
          />
        ))}
      </Columns>
      <Columns>
        {(['latitude', 'longitude'] as const).map((name) => (
          <TextField key={name} {...bind(name)} label={label(`field.${name}`)} dir="ltr" optional />
        ))}
      </Columns>
      {kind === 'property' && (
        <TextField
          {...bind('client_address')}
          label={label('field.clientAddress')}
          hint={label('field.clientAddressHint')}
          maxLength={300}
          dir="auto"
          optional
        />
      )}
    </>
  );
}
