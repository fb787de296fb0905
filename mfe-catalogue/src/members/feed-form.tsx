import {
  clearFeedPreferences,
  type FeedPreferences,
  saveFeedPreferences,
} from '@terrace/contracts/catalogue/feed';
import { getCategories, getFacilities } from '@terrace/contracts/catalogue/taxonomy';
import { toast, useCall, useQuery, useSettings } from '@terrace/sdk';
import { Button } from '@terrace/ui/button';
import { ChoiceGroup } from '@terrace/ui/choice-group';
import { TextField } from '@terrace/ui/field';
import { Form, type FormValues, SubmitButton } from '@terrace/ui/form';
import { Columns, Row } from '@terrace/ui/layout';
import { useTerm } from '@terrace/ui/use-term';
import { useLabels } from '../labels/use-labels.ts';
import { RangeFields, useOfferChoices } from '../search/filter-fields.tsx';
import { ALL_CATEGORIES } from '../search/search-choices.ts';

function preferencesOf(values: FormValues): FeedPreferences {
  const [min = 0, max] = [values.number('min_price'), values.number('max_price')];
  return {
    city: values.text('city'),
    category_ids: values.list('category_ids').map(Number),
    outdoor_facilitiy_ids: values.list('facility_ids').map(Number),
    property_type: values.list('property_type').map((code) => (code === '1' ? 1 : 0)),
    price_range: max === undefined ? [min] : [min, max],
  };
}

export function FeedForm({ saved }: { saved: FeedPreferences }) {
  const label = useLabels();
  const term = useTerm();
  const call = useCall();
  const { currency_symbol: currency } = useSettings();
  const offers = useOfferChoices();
  const categories = useQuery(getCategories, ALL_CATEGORIES).reply?.data ?? [];
  const facilities = useQuery(getFacilities, {}).reply?.data ?? [];
  const [min, max] = saved.price_range;
  const prices = new URLSearchParams({
    min_price: String(min || ''),
    max_price: String(max ?? ''),
  });

  const validate = (values: FormValues) =>
    (values.number('min_price') ?? 0) > (values.number('max_price') ?? Infinity)
      ? { min_price: label('feed.badRange') }
      : {};
  async function save(values: FormValues) {
    await call(saveFeedPreferences, preferencesOf(values));
    toast.success(label('feed.saved'));
  }
  const clear = () => void call(clearFeedPreferences, {}, { toastErrors: true }).catch(() => {});

  return (
    <Form onSubmit={save} validate={validate}>
      <Columns>
        <TextField
          name="city"
          label={label('filter.city')}
          defaultValue={saved.city}
          maxLength={100}
        />
        <RangeFields name="price" label={label('filter.price')} unit={currency} query={prices} />
        <ChoiceGroup
          name="property_type"
          label={label('filter.type')}
          multiple
          choices={offers}
          defaultValue={saved.property_type.map(String)}
        />
      </Columns>
      <ChoiceGroup
        name="category_ids"
        label={label('filter.category')}
        multiple
        choices={categories.map(({ id, category }) => ({
          value: String(id),
          label: term(category),
        }))}
        defaultValue={saved.category_ids.map(String)}
      />
      <ChoiceGroup
        name="facility_ids"
        label={label('feed.facilities')}
        multiple
        choices={facilities.map(({ id, name }) => ({ value: String(id), label: term(name) }))}
        defaultValue={saved.outdoor_facilitiy_ids.map(String)}
      />
      <Row>
        <SubmitButton>{label('feed.save')}</SubmitButton>
        <Button variant="quiet" type="reset" onClick={clear}>
          {label('feed.clear')}
        </Button>
      </Row>
    </Form>
  );
}
