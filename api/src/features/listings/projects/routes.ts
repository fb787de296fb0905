import {
  deleteProject,
  getOwnProjects,
  renewProject,
  saveProject,
  setProjectActive,
} from '@terrace/contracts/listings/own-projects';
import { notFound } from '@terrace/infra/refusal';
import { implement } from '../../../core/feature.ts';
import { fetchPage } from '../../../core/paging.ts';
import { presentProjectDetails } from '../../catalogue/project-details.ts';
import type { MemberContext } from '../gates.ts';
import { deleteListing, renewListing, setListingActive } from '../manage-listing.ts';
import { isOwnMatch, withOwnFields } from '../own-listings.ts';
import { createListing, editListing, savedMessage } from '../save-listing.ts';
import type { Project } from '../tables.ts';
import { prepareProject } from './prepare-project.ts';

const project = (id: number) => ({ kind: 'project' as const, id });

const present = async (rows: Project[], context: MemberContext) =>
  withOwnFields(context.db, 'project', rows, await presentProjectDetails(rows, context));

export const projectRoutes = [
  implement(saveProject, async (call) => {
    const { id } = call.input;
    const saved = await (id
      ? editListing(call, project(id), prepareProject(call))
      : createListing(call, 'project', prepareProject(call)));
    const [data] = await present([saved], call);
    if (!data) throw notFound('The project');
    return { message: savedMessage('project', saved), data };
  }),

  implement(getOwnProjects, async (call) => {
    const { db, user, input } = call;
    let query = db.selectFrom('projects').selectAll().where(isOwnMatch(user.id, input));
    if (input.type) query = query.where('stage', '=', input.type);
    const { rows, total } = await fetchPage(query.orderBy('id', 'desc'), input);
    return { data: await present(rows, call), total };
  }),

  implement(setProjectActive, (call) =>
    setListingActive(call, project(call.input.project_id), call.input.status),
  ),
  implement(renewProject, (call) => renewListing(call, project(call.input.id))),
  implement(deleteProject, (call) => deleteListing(call, project(call.input.id))),
];
