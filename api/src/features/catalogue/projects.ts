import { getProject, getProjectPage } from '@terrace/contracts/catalogue/projects';
import { notFound, Refusal } from '@terrace/infra/refusal';
import { sql } from 'kysely';
import { implement } from '../../core/feature.ts';
import { isNamedListing } from './named-listing.ts';
import { presentProjectCards, presentProjectDetails } from './project-details.ts';
import { hasAccess, isOwnerOrModerator, publicProjects, type Viewer } from './visibility.ts';

const SIMILAR_COUNT = 4;

/** `details` is null when the project is locked for this viewer. */
async function openProject(viewer: Viewer, key: { id?: number; slug_id?: string }) {
  const project = await viewer.db
    .selectFrom('projects')
    .selectAll()
    .where(isNamedListing(key))
    .executeTakeFirst();
  const isInsider = project !== undefined && isOwnerOrModerator(viewer.user, project);
  if (!project || !(project.is_public || isInsider)) throw notFound('The project');

  const isOpen = isInsider || (await hasAccess(viewer, 'project_access'));
  const [details = null] = isOpen ? await presentProjectDetails([project], viewer) : [];
  return { project, details };
}

export const getProjectRoute = implement(getProject, async (call) => {
  const { details } = await openProject(call, call.input);
  if (details) return { data: details };
  throw new Refusal(
    403,
    'no_project_access',
    'Choose a package that includes projects to see this one in full.',
  );
});

export const getProjectPageRoute = implement(getProjectPage, async (call) => {
  const { project, details } = await openProject(call, call.input);
  const others = await publicProjects(call.db)
    .selectAll()
    .where('id', '!=', project.id)
    .orderBy(sql`city <> ${project.city}`)
    .orderBy(sql`category_id <> ${project.category_id}`)
    .orderBy('id', 'desc')
    .limit(SIMILAR_COUNT)
    .execute();
  const [card, ...similar] = await presentProjectCards([project, ...others], call);
  if (!card) throw notFound('The project');
  return { data: { card, details, similar } };
});
