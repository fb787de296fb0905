import { getAgents } from '@terrace/contracts/catalogue/agents';
import { type PageLoader, useQuery, useSearch } from '@terrace/sdk';
import { EmptyState } from '@terrace/ui/empty-state';
import { TextField } from '@terrace/ui/field';
import { Page, PageHeader } from '@terrace/ui/layout';
import { pageRange } from '@terrace/ui/pagination';
import { Search, Users } from 'lucide-react';
import { AgentCard } from '../cards/agent-card.tsx';
import { CARDS_PER_PAGE, PagedCards } from '../cards/paged-cards.tsx';
import { readSeo, useDescribedPage } from '../content/page-description.ts';
import { useLabels } from '../labels/use-content-labels.ts';
import { SearchForm } from '../search/search-form.tsx';
import styles from './agent.module.css';

const inputOf = (query: URLSearchParams) => ({
  ...pageRange(query, CARDS_PER_PAGE),
  search: query.get('search') ?? '',
});

export const load: PageLoader = ({ read, search }) =>
  Promise.all([read(getAgents, inputOf(search)), readSeo(read)]);

export default function AgentsPage() {
  const label = useLabels();
  const input = inputOf(useSearch());
  const agents = useQuery(getAgents, input);
  useDescribedPage('all-agents', {
    title: label('section.agents'),
    description: label('agents.intro'),
  });
  const find = (
    <SearchForm path="/all-agents" role="search" keepScroll className={styles.find}>
      <TextField
        name="search"
        type="search"
        label={label('agents.find')}
        placeholder={label('agents.find')}
        hideLabel
        maxLength={100}
        before={<Search size={18} />}
        defaultValue={input.search}
      />
    </SearchForm>
  );
  return (
    <Page>
      <PageHeader
        title={label('section.agents')}
        description={label('agents.intro')}
        actions={find}
      />
      <PagedCards query={agents} empty={<EmptyState icon={Users} title={label('agents.empty')} />}>
        {(agent) => <AgentCard key={agent.id} agent={agent} />}
      </PagedCards>
    </Page>
  );
}
