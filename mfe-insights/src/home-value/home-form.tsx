import type { Category } from '@terrace/contracts/catalogue/taxonomy';
import type { ApiFailure } from '@terrace/contracts/core/rendering';
import { useFailureMessage, useSearch } from '@terrace/sdk';
import { AddressForm } from '@terrace/ui/address-form';
import { Button } from '@terrace/ui/button';
import { ChoiceGroup } from '@terrace/ui/choice-group';
import { SelectField, TextField } from '@terrace/ui/field';
import { useTerm } from '@terrace/ui/use-term';
import { useState } from 'react';
import { useLabels } from '../labels/use-labels.ts';
import { HOME_VALUE_PATH } from '../paths.ts';
import { askedOf, categoryIn, fieldOf } from './described-home.ts';
import styles from './home-value.module.css';

interface HomeFormProps {
  categories: Category[];
  isLost: boolean;
  refusal: ApiFailure | undefined;
}

export function HomeForm({ categories, isLost, refusal }: HomeFormProps) {
  const label = useLabels();
  const term = useTerm();
  const failureMessage = useFailureMessage();
  const search = useSearch();
  const sent = categoryIn(search, categories);
  const [slug, setSlug] = useState(sent?.slug_id);
  const asked = askedOf(categories.find(({ slug_id }) => slug_id === slug));
  const size = asked.find(({ code }) => code === 'floor_area') ?? asked.find(({ unit }) => unit);

  function errorOf(name: string) {
    const index = askedOf(sent).map(fieldOf).indexOf(name);
    const problem = refusal?.details[name] ?? refusal?.details[`parameters.${index}.value`];
    return problem && failureMessage(problem);
  }
  return (
    <AddressForm path={HOME_VALUE_PATH} className={styles.form}>
      <TextField
        className={styles.wide}
        name="address"
        label={label('value.address')}
        hint={label('value.addressHint')}
        error={isLost ? label('value.lost') : undefined}
        defaultValue={search.get('address') ?? ''}
        maxLength={200}
        dir="auto"
        required
      />
      <ChoiceGroup
        className={styles.wide}
        name="offer"
        label={label('value.offer')}
        look="segments"
        defaultValue={search.get('offer') === 'rent' ? 'rent' : 'sell'}
        choices={(['sell', 'rent'] as const).map((value) => ({
          value,
          label: label(`value.offer.${value}`),
        }))}
      />
      <SelectField
        name="category"
        label={label('value.category')}
        defaultValue={slug}
        onChange={({ target }) => setSlug(target.value)}
      >
        {categories.map(({ slug_id, category }) => (
          <option key={slug_id} value={slug_id}>
            {term(category)}
          </option>
        ))}
      </SelectField>
      {asked.map((parameter) => {
        const name = fieldOf(parameter);
        const field = {
          name,
          label: term(parameter.name),
          defaultValue: search.get(name) ?? '',
          error: errorOf(name),
          optional: parameter !== size,
        };
        return parameter.type_of_parameter === 'number' ? (
          <TextField
            key={name}
            {...field}
            required={parameter === size}
            inputMode="decimal"
            autoComplete="off"
            after={parameter.unit && label(`unit.${parameter.unit}`)}
          />
        ) : (
          <SelectField key={name} {...field}>
            <option value="">{label('value.unknown')}</option>
            {parameter.type_values.map((choice) => (
              <option key={choice} value={choice}>
                {term(choice)}
              </option>
            ))}
          </SelectField>
        );
      })}
      {['pin', 'pin_for'].map((name) => (
        <input key={name} type="hidden" name={name} value={search.get(name) ?? ''} />
      ))}
      <Button className={styles.wide} type="submit" variant="primary">
        {label('value.submit')}
      </Button>
    </AddressForm>
  );
}
