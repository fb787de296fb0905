import { type PageLoader, pageNotFound, useLocation, useParams, useSearch } from '@terrace/sdk';
import { ButtonLink } from '@terrace/ui/button';
import { Page } from '@terrace/ui/layout';
import { MapIcon } from 'lucide-react';
import { useDescribedPage } from '../content/page-description.ts';
import { useLabels } from '../labels/use-labels.ts';
import { MAP_PATH, SEARCH_PATH, withQuery } from '../paths.ts';
import { PropertySearch, readSearch, useSearchTitle } from './property-search.tsx';
import { changed, withPathFilters } from './search-address.ts';
import { SearchBar } from './search-bar.tsx';

/** What makes a search a page of its own for search engines. Other filters only narrow one. */
const CANONICAL_NAMES = ['property_type', 'city', 'category_slug_id'];

export const load: PageLoader = async ({ read, search, params }) => {
  const { city, categories } = await readSearch(read, withPathFilters(search, params));
  const hasCategory = categories.some(({ slug_id }) => slug_id === params.category);
  if ((params.city && !city) || (params.category && !hasCategory)) throw pageNotFound();
};

export default function SearchPage() {
  const label = useLabels();
  const search = useSearch();
  const { pathname } = useLocation();
  const query = withPathFilters(search, useParams());
  const title = useSearchTitle(query);
  const canonical = new URLSearchParams(
    CANONICAL_NAMES.flatMap((name) => (search.get(name) ? [[name, search.get(name) ?? '']] : [])),
  );
  useDescribedPage(CANONICAL_NAMES.some((name) => query.get(name)) ? undefined : 'search', {
    title,
    description: label('search.description', { title }),
    canonical: withQuery(pathname, canonical),
  });

  const showMap = (
    <ButtonLink to={withQuery(MAP_PATH, changed(query, []))} icon={MapIcon}>
      {label('map.show')}
    </ButtonLink>
  );
  return (
    <Page>
      <SearchBar path={SEARCH_PATH} query={query} />
      <PropertySearch path={SEARCH_PATH} query={query} action={showMap} />
    </Page>
  );
}
