import { getOwnProjects, type OwnProject } from '@terrace/contracts/listings/own-projects';
import { type PageLoader, pageNotFound, useParams, useQuery } from '@terrace/sdk';
import { QueryState } from '@terrace/ui/query-state';
import type { ReactNode } from 'react';

export const loadOwnProject: PageLoader = async ({ read, params }) => {
  const { total } = await read(getOwnProjects, { slug_id: params.slug }, { fresh: true });
  if (total === 0) throw pageNotFound();
};

/** Gives its children the caller's project that the address names. */
export function WithOwnProject({ children }: { children: (project: OwnProject) => ReactNode }) {
  const query = useQuery(getOwnProjects, { slug_id: useParams().slug });
  return (
    <QueryState query={query}>{({ data: [project] }) => project && children(project)}</QueryState>
  );
}
