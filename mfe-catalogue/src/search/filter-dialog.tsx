import { getFilterParameters } from '@terrace/contracts/catalogue/properties';
import { getFacilities, type Parameter } from '@terrace/contracts/catalogue/taxonomy';
import { navigate, useFormat, useQuery, useSettings } from '@terrace/sdk';
import { Button } from '@terrace/ui/button';
import { ChoiceGroup } from '@terrace/ui/choice-group';
import { Dialog } from '@terrace/ui/dialog';
import { SelectField, TextField } from '@terrace/ui/field';
import { QueryState } from '@terrace/ui/query-state';
import { useTerm } from '@terrace/ui/use-term';
import { useId } from 'react';
import { useLabels } from '../labels/use-labels.ts';
import { withQuery } from '../paths.ts';
import { AddressForm } from './address-form.tsx';
import { RangeFields, useOfferChoices } from './filter-fields.tsx';
import { changed, PARAMETER_NAME } from './search-address.ts';
import { useChoices } from './search-choices.ts';
import styles from './search.module.css';

const OWN_NAMES = [
  'property_type',
  'category_id',
  'category_slug_id',
  'min_price',
  'max_price',
  'min_bedrooms',
  'posted_since',
  'posted_within_days',
  'facility_ids',
  'facility_distance',
];
const DAYS = [1, 3, 7, 30];
const ROOM_COUNTS = ['1', '2', '3', '4', '5'];
const DISTANCES = {
  km: [0.5, 1, 2, 5],
  m: [500, 1000, 2000, 5000],
  mi: [0.5, 1, 2, 5],
  yd: [500, 1000, 2000, 5000],
};

/** The usual choices, and whatever else the address holds, so that applying never loses it. */
const including = (usual: (string | number)[], current: string | null) => [
  ...new Set([...usual.map(String), ...(current ? [current] : [])]),
];

function ParameterFilter({ parameter, query }: { parameter: Parameter; query: URLSearchParams }) {
  const label = useLabels();
  const term = useTerm();
  const { id, code, unit, type_of_parameter: type, type_values: options } = parameter;
  const name = term(parameter.name);
  if (code === 'bedrooms' || code === 'bathrooms' || code === 'parking') {
    const field = code === 'bedrooms' ? 'min_bedrooms' : `min_p${id}`;
    const counts = including(ROOM_COUNTS, query.get(field)).map((value) => ({
      value,
      label: `${value}+`,
    }));
    return (
      <ChoiceGroup
        name={field}
        label={name}
        choices={[{ value: '', label: label('filter.any') }, ...counts]}
        defaultValue={query.get(field) ?? ''}
      />
    );
  }
  if (type === 'number')
    return (
      <RangeFields
        name={`p${id}`}
        label={name}
        query={query}
        unit={unit ? label(`unit.${unit}`) : undefined}
      />
    );
  if (type === 'textbox')
    return <TextField name={`p${id}`} label={name} defaultValue={query.get(`p${id}`) ?? ''} />;
  const choices = options.map((option) => ({ value: option, label: term(option) }));
  return (
    <ChoiceGroup
      name={`p${id}`}
      label={name}
      multiple
      choices={choices}
      defaultValue={query.getAll(`p${id}`)}
    />
  );
}

function FacilityFilter({ query }: { query: URLSearchParams }) {
  const label = useLabels();
  const term = useTerm();
  const format = useFormat();
  const { distance_option: unit } = useSettings();
  const distance = query.get('facility_distance');
  return (
    <QueryState query={useQuery(getFacilities, {})}>
      {({ data }) => (
        <>
          <ChoiceGroup
            name="facility_ids"
            label={label('details.nearby')}
            multiple
            choices={data.map(({ id, name }) => ({ value: String(id), label: term(name) }))}
            defaultValue={query.getAll('facility_ids').join().split(',')}
          />
          <SelectField
            name="facility_distance"
            label={label('filter.facilityDistance')}
            defaultValue={distance ?? ''}
          >
            <option value="">{label('filter.any')}</option>
            {including(DISTANCES[unit], distance).map((value) => (
              <option key={value} value={value}>
                {format.distance(Number(value))}
              </option>
            ))}
          </SelectField>
        </>
      )}
    </QueryState>
  );
}

interface FilterDialogProps {
  path: string;
  query: URLSearchParams;
  onClose: () => void;
}

export default function FilterDialog({ path, query, onClose }: FilterDialogProps) {
  const label = useLabels();
  const term = useTerm();
  const formId = useId();
  const { currency_symbol: currency } = useSettings();
  const { categories, category } = useChoices(query);
  const offers = useOfferChoices();
  const parameters = useQuery(getFilterParameters, {});
  const kept = changed(query, [
    ...OWN_NAMES,
    ...[...query.keys()].filter((name) => PARAMETER_NAME.test(name)),
  ]);
  const any = { value: '', label: label('filter.any') };
  const days = query.get('posted_within_days');

  function clear() {
    navigate(withQuery(path, kept));
    onClose();
  }
  const footer = (
    <>
      <Button variant="quiet" onClick={clear}>
        {label('filter.clear')}
      </Button>
      <Button variant="primary" type="submit" form={formId}>
        {label('filter.apply')}
      </Button>
    </>
  );
  return (
    <Dialog title={label('filter.title')} size="large" onClose={onClose} footer={footer}>
      <QueryState query={parameters}>
        {({ data }) => (
          <AddressForm
            id={formId}
            path={path}
            kept={kept}
            onDone={onClose}
            className={styles.sheet}
          >
            <ChoiceGroup
              name="property_type"
              label={label('filter.type')}
              look="segments"
              choices={[any, ...offers]}
              defaultValue={query.get('property_type') ?? ''}
            />
            <RangeFields name="price" label={label('filter.price')} query={query} unit={currency} />
            <ChoiceGroup
              name="category_slug_id"
              label={label('filter.category')}
              choices={[
                any,
                ...categories.map(({ slug_id, category: name }) => ({
                  value: slug_id,
                  label: term(name),
                })),
              ]}
              defaultValue={category?.slug_id ?? ''}
            />
            <ChoiceGroup
              name="posted_within_days"
              label={label('filter.posted')}
              choices={[
                any,
                ...including(DAYS, days).map((value) => ({
                  value,
                  label: label('filter.lastDays', { count: Number(value) }),
                })),
              ]}
              defaultValue={days ?? ''}
            />
            {data.map((parameter) => (
              <ParameterFilter key={parameter.id} parameter={parameter} query={query} />
            ))}
            <FacilityFilter query={query} />
          </AddressForm>
        )}
      </QueryState>
    </Dialog>
  );
}
