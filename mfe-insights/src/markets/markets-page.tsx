import { suggestPlaces } from '@terrace/contracts/catalogue/places';
import { getCities } from '@terrace/contracts/catalogue/taxonomy';
import { placeNameIn } from '@terrace/contracts/rules/places';
import { Link, type PageLoader, useLanguage, usePageHead, useQuery, useSearch } from '@terrace/sdk';
import { AddressForm } from '@terrace/ui/address-form';
import { Button } from '@terrace/ui/button';
import { EmptyState } from '@terrace/ui/empty-state';
import { TextField } from '@terrace/ui/field';
import { Page, PageHeader } from '@terrace/ui/layout';
import { QueryState } from '@terrace/ui/query-state';
import { useList } from '@terrace/ui/use-list';
import { MapPinOff } from 'lucide-react';
import { useLabels } from '../labels/use-labels.ts';
import { marketPath, MARKETS_PATH } from '../paths.ts';
import styles from './markets.module.css';

const LARGEST = { limit: 48 };

const typedIn = (search: URLSearchParams) => search.get('q')?.trim().slice(0, 200);

export const load: PageLoader = ({ read, search }) => {
  const typed = typedIn(search);
  return typed ? read(suggestPlaces, { search: typed }) : read(getCities, LARGEST);
};

function Places({ places }: { places: { slug: string; name: string; count: number }[] }) {
  const label = useLabels();
  if (places.length === 0)
    return (
      <EmptyState icon={MapPinOff} title={label('markets.none')}>
        {label('markets.noneHint')}
      </EmptyState>
    );
  return (
    <ul className={styles.places}>
      {places.map(({ slug, name, count }) => (
        <li key={slug}>
          <Link to={marketPath(slug)}>
            <bdi>{name}</bdi> <small>{label('markets.onOffer', { homes: count })}</small>
          </Link>
        </li>
      ))}
    </ul>
  );
}

export default function MarketsPage() {
  const label = useLabels();
  const list = useList();
  const { code } = useLanguage();
  const typed = typedIn(useSearch());
  const found = useQuery(suggestPlaces, typed ? { search: typed } : null);
  const cities = useQuery(getCities, typed ? null : LARGEST);
  const heading = { title: label('markets.title'), description: label('markets.intro') };
  usePageHead({ ...heading, noIndex: Boolean(typed) });
  return (
    <Page>
      <PageHeader {...heading} />
      <AddressForm key={typed} path={MARKETS_PATH} className={styles.search} role="search">
        <TextField
          name="q"
          type="search"
          label={label('markets.place')}
          defaultValue={typed}
          maxLength={200}
          dir="auto"
        />
        <Button type="submit" variant="primary">
          {label('markets.find')}
        </Button>
      </AddressForm>
      {typed ? (
        <QueryState query={found}>
          {({ data }) => (
            <Places
              places={data.map((place) => ({
                ...place,
                name: list(
                  [place, ...place.within].slice(0, 2).map((one) => placeNameIn(code, one)),
                ),
              }))}
            />
          )}
        </QueryState>
      ) : (
        <QueryState query={cities}>
          {({ data }) => (
            <Places
              places={data.flatMap(({ place, City, Count }) =>
                place ? { slug: place, name: City, count: Count } : [],
              )}
            />
          )}
        </QueryState>
      )}
    </Page>
  );
}
