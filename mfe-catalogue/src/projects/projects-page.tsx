import { getProjects } from '@terrace/contracts/catalogue/projects';
import { PROJECT_SORTS } from '@terrace/contracts/rules/catalogue';
import { PROJECT_STAGES } from '@terrace/contracts/rules/listings';
import { type PageLoader, useQuery, useSearch } from '@terrace/sdk';
import { Button } from '@terrace/ui/button';
import { TextField } from '@terrace/ui/field';
import { Page, PageHeader } from '@terrace/ui/layout';
import { Search } from 'lucide-react';
import { ProjectCard } from '../cards/project-card.tsx';
import { readSeo, useDescribedPage } from '../content/page-description.ts';
import { useLabels } from '../labels/use-search-labels.ts';
import { PROJECTS_PATH } from '../paths.ts';
import { SaveSearchButton } from '../saving/save-search-button.tsx';
import { SearchForm } from '../search/search-form.tsx';
import { AddressSelect } from '../search/address-select.tsx';
import { FilterChips, Results, SortSelect } from '../search/results.tsx';
import { changed, filtersOf, pageOf } from '../search/search-address.ts';
import { CategorySelect, NearButton } from '../search/search-bar.tsx';
import { readChoices } from '../search/search-choices.ts';
import styles from '../search/search.module.css';

const OWN_NAMES = ['search', 'type', 'category_slug_id', 'category_id', 'posted_within_days'];
const DAYS = [7, 30, 90];

const inputOf = (query: URLSearchParams) => ({ ...filtersOf(query), ...pageOf(query) });

export const load: PageLoader = ({ read, search }) =>
  Promise.all([
    read(getProjects, inputOf(search), { fresh: true }),
    readChoices(read, search),
    readSeo(read),
  ]);

function ProjectBar({ query }: { query: URLSearchParams }) {
  const label = useLabels();
  const stages = PROJECT_STAGES.map((stage) => ({ value: stage, label: label(`stage.${stage}`) }));
  const periods = DAYS.map((count) => ({
    value: String(count),
    label: label('filter.lastDays', { count }),
  }));
  return (
    <div className={styles.bar} data-all-fields>
      <SearchForm
        path={PROJECTS_PATH}
        kept={changed(query, OWN_NAMES)}
        keepScroll
        role="search"
        className={styles.fields}
      >
        <TextField
          name="search"
          type="search"
          label={label('search.text')}
          placeholder={label('search.text')}
          hideLabel
          before={<Search size={18} />}
          defaultValue={query.get('search') ?? ''}
          className={styles.longText}
        />
        <AddressSelect
          name="type"
          label={label('projects.stage')}
          value={query.get('type')}
          choices={[{ value: '', label: label('projects.anyStage') }, ...stages]}
          className={styles.wideOnly}
        />
        <CategorySelect query={query} />
        <AddressSelect
          name="posted_within_days"
          label={label('filter.posted')}
          value={query.get('posted_within_days')}
          choices={[{ value: '', label: label('filter.anyTime') }, ...periods]}
          className={styles.wideOnly}
        />
        <Button type="submit" variant="primary">
          {label('search.submit')}
        </Button>
      </SearchForm>
      <NearButton path={PROJECTS_PATH} query={query} />
    </div>
  );
}

export default function ProjectsPage() {
  const label = useLabels();
  const search = { path: PROJECTS_PATH, query: useSearch() };
  const projects = useQuery(getProjects, inputOf(search.query));
  useDescribedPage('all-projects', {
    title: label('section.projects'),
    description: label('projects.intro'),
  });
  return (
    <Page>
      <ProjectBar query={search.query} />
      <PageHeader
        title={label('section.projects')}
        description={
          <span aria-live="polite">
            {projects.reply && label('count.projects', { count: projects.reply.total })}
          </span>
        }
        actions={
          <>
            <SortSelect {...search} sorts={PROJECT_SORTS} />
            <SaveSearchButton {...search} kind="project" title={label('section.projects')} />
          </>
        }
      />
      <FilterChips {...search} />
      <Results {...search} results={projects}>
        {(project, index) => (
          <ProjectCard key={project.id} project={project} priority={index === 0} />
        )}
      </Results>
    </Page>
  );
}
