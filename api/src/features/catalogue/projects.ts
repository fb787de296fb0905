import { getProject, getProjects, type ProjectCard } from '@terrace/contracts/catalogue/projects';
import { notFound } from '@terrace/infra/refusal';
import type { Database } from '../../core/database.ts';
import { implement, type RequestContext } from '../../core/feature.ts';
import { fetchPage } from '../../core/paging.ts';
import type { Project } from '../listings/tables.ts';
import { isNamedListing } from './named-listing.ts';
import type { Page } from './page.ts';
import { presentListingCard, presentListingDetail, presentPicture } from './present-listing.ts';
import { readTaxonomy, type Taxonomy } from './taxonomy.ts';

export const publicProjects = (db: Database) =>
  db.selectFrom('projects').where('is_public', '=', true);

const presentCard = (row: Project, taxonomy: Taxonomy, context: RequestContext): ProjectCard => ({
  ...presentListingCard(row, taxonomy),
  image: context.imageUrl(row.title_image),
  type: row.stage,
  location: row.address,
});

export async function listProjects(context: RequestContext, search: Page & { owner_id?: number }) {
  let query = publicProjects(context.db).selectAll().orderBy('id', 'desc');
  if (search.owner_id) query = query.where('owner_id', '=', search.owner_id);
  const { rows, total } = await fetchPage(query, search);
  const taxonomy = await readTaxonomy(context);
  return { data: rows.map((row) => presentCard(row, taxonomy, context)), total };
}

export const getProjectsRoute = implement(getProjects, (call) => listProjects(call, call.input));

export const getProjectRoute = implement(getProject, async (call) => {
  const { db, input, imageUrl } = call;
  const project = await publicProjects(db)
    .selectAll()
    .where(isNamedListing(input))
    .executeTakeFirst();
  if (!project) throw notFound('The project');

  const [taxonomy, owner, media] = await Promise.all([
    readTaxonomy(call),
    db
      .selectFrom('users')
      .select(['id', 'name', 'slug', 'picture'])
      .where('id', '=', project.owner_id)
      .executeTakeFirstOrThrow(),
    db
      .selectFrom('listing_media')
      .selectAll()
      .where('project_id', '=', project.id)
      .orderBy('position')
      .orderBy('id')
      .execute(),
  ]);
  const { id, name, slug, picture } = owner;
  return {
    data: {
      ...presentCard(project, taxonomy, call),
      ...presentListingDetail(project, call),
      customer: { id, name, slug_id: slug, profile: imageUrl(picture) },
      gallary_images: media
        .filter(({ kind }) => kind === 'gallery')
        .map((row) => presentPicture(row, call)),
      plans: media
        .filter(({ kind }) => kind === 'plan')
        .map((plan) => ({ id: plan.id, title: plan.name, document: imageUrl(plan.file) })),
    },
  };
});
