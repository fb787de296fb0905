import { getOwnProjects } from '@terrace/contracts/listings/own-projects';
import { type PageLoader, useQuery, useSearch } from '@terrace/sdk';
import { useLabels } from '../labels/use-labels.ts';
import { listFilters, ListPage } from '../manage/list-page.tsx';
import { ListingActions } from '../manage/listing-actions.tsx';
import { ListingRow } from '../manage/listing-row.tsx';

export const load: PageLoader = ({ read, search }) =>
  read(getOwnProjects, listFilters(search), { fresh: true });

export default function ProjectsPage() {
  const label = useLabels();
  const projects = useQuery(getOwnProjects, listFilters(useSearch()));
  return (
    <ListPage kind="project" query={projects}>
      {(project) => (
        <ListingRow
          key={project.id}
          kind="project"
          listing={project}
          picture={project.image}
          lead={label(`stage.${project.type}`)}
          actions={<ListingActions kind="project" listing={project} inDialog />}
        />
      )}
    </ListPage>
  );
}
