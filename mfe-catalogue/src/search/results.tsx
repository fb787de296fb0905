import { suggestCities } from '@terrace/contracts/catalogue/geocoding';
import type { ApiFailure } from '@terrace/contracts/core/rendering';
import type { SearchSort } from '@terrace/contracts/rules/catalogue';
import { Link, useFailureMessage, useQuery } from '@terrace/sdk';
import { Button, ButtonLink } from '@terrace/ui/button';
import { EmptyState } from '@terrace/ui/empty-state';
import { QueryState } from '@terrace/ui/query-state';
import { ChevronLeft, ChevronRight, FunnelX, SearchX, X } from 'lucide-react';
import type { ComponentProps, ReactNode } from 'react';
import { CardGrid, CardSkeletons } from '../cards/card.tsx';
import { useLabels } from '../labels/use-labels.ts';
import { withQuery } from '../paths.ts';
import { circleIn, withCircle } from '../places/circle-address.ts';
import { useRadius } from '../places/radius.ts';
import { useActiveFilters } from './active-filters.ts';
import { AddressForm } from './address-form.tsx';
import { AddressSelect } from './address-select.tsx';
import { changed, PLACE_NAMES } from './search-address.ts';
import type { SearchProps } from './search-bar.tsx';
import styles from './search.module.css';

export function FilterChips({ path, query }: SearchProps) {
  const label = useLabels();
  const filters = useActiveFilters(query);
  if (filters.length === 0) return null;
  return (
    <ul className={styles.chips}>
      {filters.map(({ text, names }) => (
        <li key={names[0]}>
          <Link
            to={withQuery(path, changed(query, names))}
            keepScroll
            aria-label={label('filter.remove', { name: text })}
          >
            <bdi>{text}</bdi>
            <X size={14} />
          </Link>
        </li>
      ))}
    </ul>
  );
}

export function SortSelect({ path, query, sorts }: SearchProps & { sorts: readonly SearchSort[] }) {
  const label = useLabels();
  const choices = sorts
    .filter((sort) => sort !== 'nearest' || circleIn(query))
    .map((sort) => ({ value: sort === 'newest' ? '' : sort, label: label(`sort.${sort}`) }));
  return (
    <AddressForm path={path} kept={changed(query, ['sort'])} keepScroll className={styles.sort}>
      <AddressSelect
        name="sort"
        label={label('sort.label')}
        value={query.get('sort')}
        choices={choices}
      />
      <Button type="submit" className={styles.withoutScript}>
        {label('filter.apply')}
      </Button>
    </AddressForm>
  );
}

/** Ways to find more: a city that was probably meant, a wider circle, or one filter fewer. */
function NoResults({ path, query }: SearchProps) {
  const label = useLabels();
  const radius = useRadius();
  const filters = useActiveFilters(query);
  const typed = query.get('search') || query.get('city');
  const meant = useQuery(suggestCities, typed ? { search: typed } : null).reply?.data[0];
  const circle = circleIn(query);
  const wider = circle && radius.choices.find((choice) => choice >= circle.radius * 2);

  const link = (to: URLSearchParams, text: string, variant?: 'primary') => (
    <ButtonLink
      key={text}
      to={withQuery(path, to)}
      size="small"
      variant={variant}
      className={styles.widen}
    >
      {text}
    </ButtonLink>
  );
  const ways = [
    meant &&
      meant.slug_id !== query.get('city') &&
      link(
        changed(query, ['search', ...PLACE_NAMES], { city: meant.slug_id }),
        label('search.didYouMean', { city: meant.city }),
        'primary',
      ),
    wider &&
      link(
        withCircle(query, { ...circle, radius: wider }),
        label('search.widen', { distance: radius.show(wider) }),
        'primary',
      ),
    ...filters.map(({ text, names }) =>
      link(changed(query, names), label('search.without', { name: text })),
    ),
    filters.length > 1 && link(new URLSearchParams(), label('filter.clearAll')),
    query.has('cursor') && link(changed(query, []), label('search.firstPage')),
  ];
  return (
    <EmptyState icon={SearchX} title={label('search.emptyTitle')} action={ways}>
      {label(filters.length > 0 ? 'search.empty' : 'search.nothingYet')}
    </EmptyState>
  );
}

function BadFilter({ path, query, failure }: SearchProps & { failure: ApiFailure }) {
  const label = useLabels();
  const failureMessage = useFailureMessage();
  const problems = Object.entries(failure.details);
  const fixed = changed(
    query,
    problems.map(([name]) => name),
  );
  const isFixed = fixed.size < query.size;
  const action = (
    <ButtonLink to={isFixed ? withQuery(path, fixed) : path} variant="primary">
      {label(isFixed ? 'search.dropBad' : 'filter.clearAll')}
    </ButtonLink>
  );
  return (
    <EmptyState icon={FunnelX} title={label('search.badTitle')} action={action} role="alert">
      {problems.map(([name, problem]) => `${name}: ${failureMessage(problem)}`).join(' ')}
    </EmptyState>
  );
}

interface ResultsProps<Item> extends SearchProps {
  results: ComponentProps<
    typeof QueryState<{ data: Item[]; next_cursor: string | null; previous_cursor: string | null }>
  >['query'];
  children: (item: Item, index: number) => ReactNode;
}

/** One page of a search, or what to do when there is none. */
export function Results<Item>({ results, children, ...search }: ResultsProps<Item>) {
  const label = useLabels();
  if (results.error?.status === 400) return <BadFilter {...search} failure={results.error} />;
  const at = (cursor: string) => withQuery(search.path, changed(search.query, [], { cursor }));
  return (
    <QueryState query={results} loading={<CardSkeletons />}>
      {({ data, next_cursor: next, previous_cursor: previous }) =>
        data.length === 0 ? (
          <NoResults {...search} />
        ) : (
          <>
            <CardGrid>{data.map(children)}</CardGrid>
            {(previous ?? next) && (
              <nav className={styles.pages} aria-label={label('search.pages')}>
                {previous && (
                  <ButtonLink to={at(previous)} rel="prev" icon={ChevronLeft}>
                    {label('search.previous')}
                  </ButtonLink>
                )}
                {next && (
                  <ButtonLink to={at(next)} rel="next">
                    {label('search.next')}
                    <ChevronRight size={18} />
                  </ButtonLink>
                )}
              </nav>
            )}
          </>
        )
      }
    </QueryState>
  );
}
