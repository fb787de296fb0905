import { understandSearch } from '@terrace/contracts/catalogue/searching';
import { PLACES_MAX } from '@terrace/contracts/rules/places';
import { useDialog } from '@terrace/ui/use-dialog';
import type { ApiFailure } from '@terrace/contracts/core/rendering';
import type { SearchSort } from '@terrace/contracts/rules/catalogue';
import { Link, useFailureMessage, useQuery } from '@terrace/sdk';
import { Button, ButtonLink } from '@terrace/ui/button';
import { EmptyState } from '@terrace/ui/empty-state';
import { QueryState } from '@terrace/ui/query-state';
import { ArrowUpDown, ChevronLeft, ChevronRight, FunnelX, Plus, SearchX, X } from 'lucide-react';
import { type ComponentProps, lazy, type ReactNode } from 'react';
import { CardGrid, CardSkeletons } from '../cards/card.tsx';
import { useLabels } from '../labels/use-search-labels.ts';
import { withQuery } from '../paths.ts';
import { circleIn, withCircle } from '../places/circle-address.ts';
import { useRadius } from '../places/radius.ts';
import { useActiveFilters, without } from './active-filters.ts';
import { SearchForm } from './search-form.tsx';
import { AddressSelect } from './address-select.tsx';
import { changed, namesOf, placesIn } from './search-address.ts';
import type { SearchProps } from './search-bar.tsx';
import styles from './search.module.css';
import { useChoices } from './search-choices.ts';
import { withUnderstood } from './sentence.ts';

const AddPlaceDialog = lazy(() => import('../places/add-place-dialog.tsx'));

export function FilterChips({ path, query }: SearchProps) {
  const adding = useDialog();
  const town = useChoices(query).city?.place;
  const places = [...placesIn(query), ...(town ? [town] : [])];
  const label = useLabels();
  const filters = useActiveFilters(query);
  if (filters.length === 0) return null;
  return (
    <ul className={styles.chips}>
      {filters.map((filter, index) => (
        <li key={index}>
          {' '}
          <Link
            to={withQuery(path, without(query, filter))}
            keepScroll
            aria-label={label('filter.remove', { name: filter.text })}
          >
            {' '}
            <bdi>{filter.text}</bdi>
            <X size={14} />
          </Link>
        </li>
      ))}
      {places.length > 0 && places.length < PLACES_MAX && (
        <li>
          <button type="button" aria-haspopup="dialog" onClick={adding.open}>
            <Plus size={14} />
            {label('place.add')}
          </button>
          {adding.isOpen && (
            <AddPlaceDialog path={path} query={query} chosen={places} onClose={adding.close} />
          )}
        </li>
      )}
    </ul>
  );
}

export function SortSelect({ path, query, sorts }: SearchProps & { sorts: readonly SearchSort[] }) {
  const label = useLabels();
  const choices = sorts
    .filter((sort) => sort !== 'nearest' || circleIn(query))
    .map((sort) => ({ value: sort === 'newest' ? '' : sort, label: label(`sort.${sort}`) }));
  return (
    <SearchForm path={path} kept={changed(query, ['sort'])} keepScroll className={styles.sort}>
      <ArrowUpDown size={18} className={styles.sortIcon} />
      <AddressSelect
        name="sort"
        label={label('sort.label')}
        value={query.get('sort')}
        choices={choices}
      />
      <Button type="submit" className={styles.withoutScript}>
        {label('filter.apply')}
      </Button>
    </SearchForm>
  );
}

/** Ways to find more: its text read as filters, a wider circle, or one filter fewer. */
function NoResults({ path, query }: SearchProps) {
  const label = useLabels();
  const radius = useRadius();
  const filters = useActiveFilters(query);
  const { city } = useChoices(query);
  // An old address or a bookmark may hold a sentence as text, or a town with a typo.
  const text = query.get('search') || (city ? '' : query.get('city'));
  const understood = new URLSearchParams(
    useQuery(understandSearch, text ? { text } : null).reply?.data.query,
  );
  const hasFilters = [...understood.keys()].some((name) => name !== 'search');
  const circle = circleIn(query);
  const wider = circle && radius.choices.find((choice) => choice >= circle.radius * 2);

  const link = (to: URLSearchParams, words: string, variant?: 'primary') => (
    <ButtonLink
      key={words}
      to={withQuery(path, to)}
      size="small"
      variant={variant}
      className={styles.widen}
    >
      {words}
    </ButtonLink>
  );
  const ways = [
    hasFilters &&
      link(
        withUnderstood(query, understood.toString()),
        label('search.asFilters', { text: text ?? '' }),
        'primary',
      ),
    wider &&
      link(
        withCircle(query, { ...circle, radius: wider }),
        label('search.widen', { distance: radius.show(wider) }),
        'primary',
      ),
    ...filters.map((filter) =>
      link(without(query, filter), label('search.without', { name: filter.text })),
    ),
    filters.length > 1 && link(new URLSearchParams(), label('filter.clearAll')),
  ];
  if (query.has('cursor')) {
    const first = link(changed(query, []), label('search.firstPage'), 'primary');
    return <EmptyState icon={SearchX} title={label('search.pastEnd')} action={first} />;
  }
  return (
    <EmptyState icon={SearchX} title={label('search.emptyTitle')} action={ways}>
      {label(filters.length > 0 ? 'search.empty' : 'search.nothingYet')}
    </EmptyState>
  );
}

function BadFilter({ path, query, failure }: SearchProps & { failure: ApiFailure }) {
  const label = useLabels();
  const failureMessage = useFailureMessage();
  const filters = useActiveFilters(query);
  const problems = Object.entries(failure.details).map(([field, problem]) => {
    const names = namesOf(query, field);
    const filter = filters.find((active) => active.names.some((name) => names.includes(name)));
    const message = failureMessage(problem);
    return { names, text: filter ? `${filter.text}: ${message}` : message };
  });
  const fixed = changed(
    query,
    problems.flatMap(({ names }) => names),
  );
  const isFixed = fixed.size < query.size;
  const action = (
    <ButtonLink to={isFixed ? withQuery(path, fixed) : path} variant="primary">
      {label(isFixed ? 'search.dropBad' : 'filter.clearAll')}
    </ButtonLink>
  );
  return (
    <EmptyState icon={FunnelX} title={label('search.badTitle')} action={action} role="alert">
      {problems.map(({ text }) => text).join(' ')}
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
