import {
  DESCRIPTION_MAX_LENGTH,
  RENT_DURATIONS,
  TITLE_MAX_LENGTH,
} from '@terrace/contracts/rules/listings';
import { currencyDigits } from '@terrace/contracts/rules/money';
import { useFormat, useSettings } from '@terrace/sdk';
import { Checkbox, SelectField, TextArea, TextField } from '@terrace/ui/field';
import { Columns } from '@terrace/ui/layout';
import { textOf } from '../../draft/draft.ts';
import { numberOf } from '../../draft/numbers.ts';
import { useLabels } from '../../labels/use-labels.ts';
import { useListingForm } from '../form-context.ts';

function PriceFields() {
  const label = useLabels();
  const format = useFormat();
  const { currency_code: currency, currency_symbol: symbol } = useSettings();
  const { draft, bind } = useListingForm();
  const price = numberOf(draft, 'price', currencyDigits(currency));
  return (
    <Columns>
      <TextField
        {...bind('price')}
        label={label('field.price')}
        hint={price ? label('price.readAs', { price: format.amount(price) }) : label('price.hint')}
        before={symbol}
        inputMode="decimal"
        autoComplete="off"
        aria-required
      />
      {textOf(draft, 'offer') === 'rent' && (
        <SelectField {...bind('rentduration')} label={label('field.rentduration')}>
          {RENT_DURATIONS.map((duration) => (
            <option key={duration} value={duration}>
              {label(`duration.${duration}`)}
            </option>
          ))}
        </SelectField>
      )}
    </Columns>
  );
}

export function DetailsStep() {
  const label = useLabels();
  const { kind, draft, bind, setValues } = useListingForm();
  return (
    <>
      <TextField
        {...bind('title')}
        label={label('field.title')}
        hint={label(`${kind}.titleHint`)}
        maxLength={TITLE_MAX_LENGTH}
        dir="auto"
        aria-required
      />
      <TextArea
        {...bind('description')}
        label={label('field.description')}
        maxLength={DESCRIPTION_MAX_LENGTH}
        rows={8}
        aria-required
      />
      {kind === 'property' && (
        <>
          <PriceFields />
          <Checkbox
            name="is_premium"
            label={label('field.premium')}
            checked={textOf(draft, 'is_premium') === '1'}
            onChange={({ target }) => setValues({ is_premium: target.checked ? '1' : '' })}
          />
        </>
      )}
    </>
  );
}
