import { getFavourites } from '@terrace/contracts/catalogue/marks';
import { type PageLoader, usePageHead, useQuery, useSearch } from '@terrace/sdk';
import { ButtonLink } from '@terrace/ui/button';
import { EmptyState } from '@terrace/ui/empty-state';
import { Page, PageHeader } from '@terrace/ui/layout';
import { pageRange } from '@terrace/ui/pagination';
import { Heart } from 'lucide-react';
import { CARDS_PER_PAGE, PagedCards } from '../cards/paged-cards.tsx';
import { PropertyCard } from '../cards/property-card.tsx';
import { CompareTray } from '../compare/compare-button.tsx';
import { useLabels } from '../labels/use-labels.ts';
import { SEARCH_PATH } from '../paths.ts';

export const load: PageLoader = ({ read, search }) =>
  read(getFavourites, pageRange(search, CARDS_PER_PAGE), { fresh: true });

export default function FavouritesPage() {
  const label = useLabels();
  const favourites = useQuery(getFavourites, pageRange(useSearch(), CARDS_PER_PAGE));
  usePageHead({ title: label('favourites.title') });
  const empty = (
    <EmptyState
      icon={Heart}
      title={label('favourites.emptyTitle')}
      action={
        <ButtonLink to={SEARCH_PATH} variant="primary">
          {label('search.browse')}
        </ButtonLink>
      }
    >
      {label('favourites.empty')}
    </EmptyState>
  );
  return (
    <Page>
      <PageHeader title={label('favourites.title')} />
      <PagedCards query={favourites} empty={empty}>
        {(property) => <PropertyCard key={property.id} property={property} />}
      </PagedCards>
      <CompareTray />
    </Page>
  );
}
