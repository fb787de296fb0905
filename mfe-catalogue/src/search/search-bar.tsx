import { navigate, useSettings } from '@terrace/sdk';
import { Button } from '@terrace/ui/button';
import { useDialog } from '@terrace/ui/use-dialog';
import { useTerm } from '@terrace/ui/use-term';
import { SlidersHorizontal } from 'lucide-react';
import { lazy } from 'react';
import { useLabels } from '../labels/use-search-labels.ts';
import { withQuery } from '../paths.ts';
import { circleIn, withCircle } from '../places/circle-address.ts';
import { LocationButton } from '../places/location-button.tsx';

import { SearchForm } from './search-form.tsx';
import { AddressSelect } from './address-select.tsx';
import { RangeFields, useOfferChoices } from './filter-fields.tsx';
import phone from './phone-icon.module.css';
import { changed } from './search-address.ts';
import { useChoices } from './search-choices.ts';
import styles from './search.module.css';
import { SearchBox } from './search-box.tsx';

const FilterDialog = lazy(() => import('./filter-dialog.tsx'));

const OWN_NAMES = ['property_type', 'category_slug_id', 'category_id', 'min_price', 'max_price'];

export interface SearchProps {
  path: string;
  query: URLSearchParams;
}

export function CategorySelect({ query }: Pick<SearchProps, 'query'>) {
  const label = useLabels();
  const term = useTerm();
  const { categories, category } = useChoices(query);
  const choices = categories.map(({ slug_id, category: name }) => ({
    value: slug_id,
    label: term(name),
  }));
  return (
    <AddressSelect
      name="category_slug_id"
      label={label('filter.category')}
      value={category?.slug_id ?? ''}
      choices={[{ value: '', label: label('filter.anyCategory') }, ...choices]}
      className={styles.wideOnly}
    />
  );
}

export function NearButton({ path, query, className }: SearchProps & { className?: string }) {
  const label = useLabels();
  return (
    <LocationButton
      className={className}
      current={circleIn(query)}
      onChoose={(circle) => navigate(withQuery(path, withCircle(query, circle)))}
    >
      {label('place.near')}
    </LocationButton>
  );
}

/** The commonest filters in a line. On a phone they are in the sheet with the rest. */
export function SearchBar({ path, query }: SearchProps) {
  const label = useLabels();
  const { currency_symbol: currency } = useSettings();
  const offers = useOfferChoices();
  const filters = useDialog();
  return (
    <div className={styles.bar}>
      <SearchForm
        path={path}
        kept={changed(query, OWN_NAMES)}
        keepScroll
        role="search"
        className={styles.fields}
      >
        <SearchBox path={path} className={styles.text} />
        <AddressSelect
          name="property_type"
          label={label('filter.type')}
          value={query.get('property_type')}
          choices={[{ value: '', label: label('filter.type') }, ...offers]}
          className={styles.wideOnly}
        />
        <CategorySelect query={query} />
        <RangeFields
          name="price"
          label={label('filter.price')}
          hideLabel
          unit={currency}
          query={query}
          className={styles.wideOnly}
        />
        <Button type="submit" variant="primary" className={styles.submit}>
          {label('search.submit')}
        </Button>
      </SearchForm>
      <NearButton path={path} query={query} className={phone.iconOnPhone} />
      <Button
        icon={SlidersHorizontal}
        className={phone.iconOnPhone}
        aria-haspopup="dialog"
        onClick={filters.open}
      >
        {label('filter.title')}
      </Button>
      {filters.isOpen && <FilterDialog path={path} query={query} onClose={filters.close} />}
    </div>
  );
}
