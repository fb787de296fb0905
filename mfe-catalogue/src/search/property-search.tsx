import { searchProperties } from '@terrace/contracts/catalogue/properties';
import { SEARCH_SORTS } from '@terrace/contracts/rules/catalogue';
import { useQuery } from '@terrace/sdk';
import { PageHeader } from '@terrace/ui/layout';
import { useTerm } from '@terrace/ui/use-term';
import type { ReactNode } from 'react';
import { PropertyCard } from '../cards/property-card.tsx';
import { CompareTray } from '../compare/compare-button.tsx';
import { type Read, readSeo } from '../content/page-description.ts';
import { useLabels } from '../labels/use-labels.ts';
import { SaveSearchButton } from '../saving/save-search-button.tsx';
import { FilterChips, Results, SortSelect } from './results.tsx';
import { filtersOf, pageOf } from './search-address.ts';
import type { SearchProps } from './search-bar.tsx';
import { readChoices, useChoices } from './search-choices.ts';

const inputOf = (query: URLSearchParams) => ({ ...filtersOf(query), ...pageOf(query) });

/** Waits for all its reads, so that the form is complete even when the search is refused. */
export async function readSearch(read: Read, query: URLSearchParams) {
  const choices = readChoices(read, query);
  const reads = [choices, readSeo(read), read(searchProperties, inputOf(query), { fresh: true })];
  await Promise.allSettled(reads);
  await Promise.all(reads);
  return choices;
}

/** "Properties for sale in Austin", with the category in front when there is one. */
export function useSearchTitle(query: URLSearchParams) {
  const label = useLabels();
  const term = useTerm();
  const { category, cityName: city } = useChoices(query);
  const offer = (['sell', 'rent'] as const)[Number(query.get('property_type') || NaN)] ?? 'all';
  const subject = label(`search.${offer}`);
  const title = city ? label('search.inCity', { subject, city }) : subject;
  return category ? `${title}: ${term(category.category)}` : title;
}

export function PropertySearch({ action, ...search }: SearchProps & { action: ReactNode }) {
  const label = useLabels();
  const results = useQuery(searchProperties, inputOf(search.query));
  const title = useSearchTitle(search.query);
  const { reply } = results;
  const count =
    reply &&
    label(reply.total_is_estimate ? 'count.about' : 'count.properties', { count: reply.total });
  return (
    <>
      <PageHeader
        title={title}
        description={<span aria-live="polite">{count}</span>}
        actions={
          <>
            <SortSelect {...search} sorts={SEARCH_SORTS} />
            <SaveSearchButton {...search} kind="property" title={title} />
            {action}
          </>
        }
      />
      <FilterChips {...search} />
      <Results {...search} results={results}>
        {(property, index) => (
          <PropertyCard key={property.id} property={property} priority={index === 0} />
        )}
      </Results>
      <CompareTray />
    </>
  );
}
