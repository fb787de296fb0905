import { searchProperties } from '@terrace/contracts/catalogue/properties';
import { getCategories } from '@terrace/contracts/catalogue/taxonomy';
import type { InputOf } from '@terrace/contracts/core/operation';
import { type PageLoader, usePageHead, useQuery, useSearch } from '@terrace/sdk';
import { Button } from '@terrace/ui/button';
import { EmptyState } from '@terrace/ui/empty-state';
import { SelectField, TextField } from '@terrace/ui/field';
import { Columns, Page, PageHeader } from '@terrace/ui/layout';
import { pageRange, Pagination } from '@terrace/ui/pagination';
import { QueryState } from '@terrace/ui/query-state';
import { SearchX } from 'lucide-react';
import { CardGrid, CardSkeletons } from '../cards/card.tsx';
import { PropertyCard } from '../cards/property-card.tsx';
import { useLabels } from '../labels/use-labels.ts';
import { AddressForm } from './address-form.tsx';

const PAGE_SIZE = 24;
const SORTS = ['newest', 'price_asc', 'price_desc', 'most_viewed'] as const;

const inputOf = (search: URLSearchParams): InputOf<typeof searchProperties> => ({
  ...Object.fromEntries(search),
  ...pageRange(search, PAGE_SIZE),
});

export const load: PageLoader = ({ read, search }) =>
  Promise.all([
    read(searchProperties, inputOf(search), { fresh: true }),
    read(getCategories, { limit: 100 }),
  ]);

export default function SearchPage() {
  const label = useLabels();
  const search = useSearch();
  const results = useQuery(searchProperties, inputOf(search));
  const categories = useQuery(getCategories, { limit: 100 }).reply?.data ?? [];
  const field = (name: string) => ({ name, defaultValue: search.get(name) ?? '' });
  usePageHead({ title: label('search.all') });
  return (
    <Page>
      <AddressForm key={search.toString()} path="/search" role="search">
        <Columns style={{ alignItems: 'end' }}>
          <TextField type="search" label={label('search.text')} {...field('search')} />
          <TextField label={label('filter.city')} {...field('city')} />
          <SelectField label={label('filter.type')} {...field('property_type')}>
            <option value="">{label('filter.anyType')}</option>
            <option value="0">{label('type.sell')}</option>
            <option value="1">{label('type.rent')}</option>
          </SelectField>
          <SelectField label={label('filter.category')} {...field('category_slug_id')}>
            <option value="">{label('filter.anyCategory')}</option>
            {categories.map(({ slug_id, category }) => (
              <option key={slug_id} value={slug_id}>
                {category}
              </option>
            ))}
          </SelectField>
          <TextField type="number" label={label('filter.minPrice')} {...field('min_price')} />
          <TextField type="number" label={label('filter.maxPrice')} {...field('max_price')} />
          <SelectField label={label('sort.label')} {...field('sort')}>
            {SORTS.map((sort) => (
              <option key={sort} value={sort}>
                {label(`sort.${sort}`)}
              </option>
            ))}
          </SelectField>
          <Button type="submit" variant="primary">
            {label('search.submit')}
          </Button>
        </Columns>
      </AddressForm>
      <PageHeader
        title={label('search.all')}
        description={results.reply && label('count.properties', { count: results.reply.total })}
      />
      <QueryState query={results} loading={<CardSkeletons />}>
        {({ data, total }) => (
          <>
            {total === 0 && <EmptyState icon={SearchX} title={label('search.emptyTitle')} />}
            <CardGrid>
              {data.map((property, index) => (
                <PropertyCard key={property.id} property={property} priority={index === 0} />
              ))}
            </CardGrid>
            <Pagination total={total} pageSize={PAGE_SIZE} />
          </>
        )}
      </QueryState>
    </Page>
  );
}
