import { getFilterParameters } from '@terrace/contracts/catalogue/properties';
import { getFilterCounts } from '@terrace/contracts/catalogue/searching';
import type { Parameter } from '@terrace/contracts/catalogue/taxonomy';
import { POSTED_WITHIN_DAYS } from '@terrace/contracts/rules/catalogue';
import { AVAILABILITIES } from '@terrace/contracts/rules/listings';
import { isRentalCode } from '@terrace/contracts/rules/rental-terms';
import { navigate, useQuery, useSettings } from '@terrace/sdk';
import { Button } from '@terrace/ui/button';
import { ChoiceGroup } from '@terrace/ui/choice-group';
import { Dialog } from '@terrace/ui/dialog';

import { QueryState } from '@terrace/ui/query-state';
import { useCloseOnBack } from '@terrace/ui/use-close-on-back';
import { useTerm } from '@terrace/ui/use-term';
import { useId, useState } from 'react';
import { useLabels } from '../labels/use-labels.ts';
import { withQuery } from '../paths.ts';
import { SearchForm, queryOf } from './search-form.tsx';
import { BudgetFilter } from './budget-filter.tsx';
import { RangeFields, useOfferChoices } from './filter-fields.tsx';
import {
  BEDROOM_NAMES,
  BUDGET_NAMES,
  changed,
  filtersOf,
  PARAMETER_NAME,
} from './search-address.ts';
import { useChoices } from './search-choices.ts';
import styles from './search.module.css';
import { useSettled } from '../places/use-settled.ts';
import { FacilityFilter, including, ParameterFilter, useCount } from './filter-choices.tsx';
import { Checkbox } from '@terrace/ui/field';

const OWN_NAMES = [
  'property_type',
  'availability',
  'category_id',
  'category_slug_id',
  'min_price',
  'max_price',
  ...BUDGET_NAMES,
  ...BEDROOM_NAMES,
  'posted_since',
  'posted_within_days',
  'open_house',
  'facility_ids',
  'facility_distance',
];

interface FilterDialogProps {
  path: string;
  query: URLSearchParams;
  onClose: () => void;
}

export default function FilterDialog({ path, query, onClose }: FilterDialogProps) {
  const label = useLabels();
  const term = useTerm();
  const formId = useId();
  useCloseOnBack(onClose);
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

  const [draft, setDraft] = useState(query.toString());
  const counts = useQuery(getFilterCounts, filtersOf(new URLSearchParams(useSettled(draft))))
    .latestReply?.data;
  const count = useCount();
  const offer = new URLSearchParams(draft).get('property_type');
  // With no offer chosen, a rental term that the address holds stays, so that applying never loses it.
  const isOffered = ({ id, code }: Parameter) =>
    !isRentalCode(code) ||
    offer === '1' ||
    (!offer && ['p', 'min_p', 'max_p'].some((prefix) => query.has(prefix + id)));

  function clear() {
    navigate(withQuery(path, kept), { replace: true });
    onClose();
  }
  const footer = (
    <>
      {' '}
      <span className={styles.total} aria-live="polite">
        {counts &&
          label(counts.is_estimate ? 'count.about' : 'count.properties', { count: counts.total })}
      </span>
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
          <SearchForm
            id={formId}
            path={path}
            kept={kept}
            replace
            onDone={onClose}
            // Once React has drawn the change, which may rename a field.
            onChange={({ currentTarget: form }) =>
              setTimeout(() => setDraft(queryOf(form).toString()))
            }
            className={styles.sheet}
          >
            <ChoiceGroup
              name="property_type"
              label={label('filter.type')}
              look="segments"
              choices={[
                any,
                ...offers.map((choice) => ({
                  ...choice,
                  count: count(counts?.property_type, choice.value),
                })),
              ]}
              defaultValue={query.get('property_type') ?? ''}
            />
            <RangeFields name="price" label={label('filter.price')} query={query} unit={currency} />
            <BudgetFilter query={query} isRent={offer === '1'} />
            <ChoiceGroup
              name="category_slug_id"
              label={label('filter.category')}
              choices={[
                any,
                ...categories.map(({ id, slug_id, category: name }) => ({
                  value: slug_id,
                  label: term(name),
                  count: count(counts?.category_id, id),
                })),
              ]}
              defaultValue={category?.slug_id ?? ''}
            />
            <ChoiceGroup
              name="posted_within_days"
              label={label('filter.posted')}
              choices={[
                any,
                ...including(POSTED_WITHIN_DAYS, days).map((value) => ({
                  value,
                  label: label('filter.lastDays', { count: Number(value) }),
                  count: count(counts?.posted_within_days, value, POSTED_WITHIN_DAYS),
                })),
              ]}
              defaultValue={days ?? ''}
            />
            <Checkbox
              name="open_house"
              value="1"
              label={label('filter.openHouse')}
              defaultChecked={query.has('open_house')}
            />
            <ChoiceGroup
              name="availability"
              label={label('filter.availability')}
              choices={[
                { value: '', label: label('filter.onOffer') },
                ...AVAILABILITIES.map((value) => ({
                  value,
                  label: label(`type.${value}`),
                  count: count(counts?.availability, value),
                })),
              ]}
              defaultValue={query.get('availability') ?? ''}
            />
            {data.filter(isOffered).map((parameter) => (
              <ParameterFilter
                key={parameter.id}
                parameter={parameter}
                query={query}
                counts={counts}
              />
            ))}
            <FacilityFilter query={query} counts={counts} />
          </SearchForm>
        )}
      </QueryState>
    </Dialog>
  );
}
