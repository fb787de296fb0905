import { getSavedSearches } from '@terrace/contracts/notifications/saved-searches';
import { type PageLoader, usePageHead, useQuery } from '@terrace/sdk';
import { ButtonLink } from '@terrace/ui/button';
import { EmptyState } from '@terrace/ui/empty-state';
import { Page, PageHeader } from '@terrace/ui/layout';
import { QueryState } from '@terrace/ui/query-state';
import { BellPlus } from 'lucide-react';
import { useAlertLabels } from '../labels/use-alert-labels.ts';
import AlertAdvice from './alert-advice.tsx';
import { SearchPanel } from './search-panel.tsx';

export const load: PageLoader = ({ read }) => read(getSavedSearches, {}, { fresh: true });

export default function SavedSearchesPage() {
  const label = useAlertLabels();
  const searches = useQuery(getSavedSearches, {});
  usePageHead({ title: label('searches.title') });
  const browse = (
    <ButtonLink to="/search" variant="primary">
      {label('searches.browse')}
    </ButtonLink>
  );
  return (
    <Page>
      <PageHeader title={label('searches.title')} description={label('searches.intro')} />
      <QueryState query={searches}>
        {({ data }) =>
          data.length === 0 ? (
            <EmptyState icon={BellPlus} title={label('searches.emptyTitle')} action={browse}>
              {label('searches.empty')}
            </EmptyState>
          ) : (
            <>
              <AlertAdvice />
              {data.map((search) => (
                <SearchPanel key={search.id} search={search} />
              ))}
            </>
          )
        }
      </QueryState>
    </Page>
  );
}
