import { type PageLoader, useSearch } from '@terrace/sdk';
import { ButtonLink } from '@terrace/ui/button';
import { Page, Stack } from '@terrace/ui/layout';
import { MapView } from '@terrace/ui/map/map-view';
import { LayoutGrid } from 'lucide-react';
import { useDescribedPage } from '../content/page-description.ts';
import { useLabels } from '../labels/use-labels.ts';
import { MAP_PATH, SEARCH_PATH, withQuery } from '../paths.ts';
import { PropertySearch, readSearch } from '../search/property-search.tsx';
import { changed } from '../search/search-address.ts';
import { SearchBar } from '../search/search-bar.tsx';
import { useExtent } from './map-position.ts';
import styles from './map.module.css';
import { SearchMap } from './search-map.tsx';

export const load: PageLoader = ({ read, search }) => readSearch(read, search);

export default function MapPage() {
  const label = useLabels();
  const query = useSearch();
  // Asked for while the map loads, so that it opens on the matches and not on the whole world.
  useExtent(query);
  useDescribedPage('properties-on-map', {
    title: label('map.title'),
    description: label('home.intro'),
  });
  const showList = (
    <ButtonLink to={withQuery(SEARCH_PATH, changed(query, []))} icon={LayoutGrid}>
      {label('map.hide')}
    </ButtonLink>
  );
  return (
    <Page className={styles.page}>
      <SearchBar path={MAP_PATH} query={query} />
      <div className={styles.columns}>
        <div className={styles.map}>
          <MapView label={label('map.title')} fill>
            {(live) => <SearchMap live={live} query={query} />}
          </MapView>
        </div>
        <Stack gap={5}>
          <PropertySearch path={MAP_PATH} query={query} action={showList} />
        </Stack>
      </div>
    </Page>
  );
}
