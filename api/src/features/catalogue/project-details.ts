import type { ProjectCard, ProjectDetail } from '@terrace/contracts/catalogue/projects';
import type { RequestContext } from '../../core/feature.ts';
import { isPromoted } from '../listings/advertisements/promoted.ts';
import type { Project } from '../listings/tables.ts';
import { readOwners } from './owners.ts';
import {
  presentGallery,
  presentListingCard,
  presentListingDetail,
  readMedia,
} from './present-listing.ts';
import { readTaxonomy } from './taxonomy.ts';

export async function presentProjectCards(
  rows: Project[],
  context: RequestContext,
): Promise<ProjectCard[]> {
  if (rows.length === 0) return [];
  const [taxonomy, promoted] = await Promise.all([
    readTaxonomy(context),
    context.db
      .selectFrom('projects')
      .select('id')
      .where(
        'id',
        'in',
        rows.map(({ id }) => id),
      )
      .where(isPromoted('projects'))
      .execute(),
  ]);
  return rows.map((row) => ({
    ...presentListingCard(row, taxonomy),
    promoted: promoted.some(({ id }) => id === row.id),
    image: context.imageUrl(row.title_image),
    type: row.stage,
    location: row.address,
  }));
}

/** Projects in full, in any state of review. The caller checks access. */
export async function presentProjectDetails(
  rows: Project[],
  context: RequestContext,
): Promise<ProjectDetail[]> {
  if (rows.length === 0) return [];
  const [cards, owners, allMedia] = await Promise.all([
    presentProjectCards(rows, context),
    readOwners(
      context,
      rows.map(({ owner_id }) => owner_id),
    ),
    readMedia(
      context.db,
      'project_id',
      rows.map(({ id }) => id),
    ),
  ]);
  return rows.flatMap((row, index) => {
    const card = cards[index];
    const owner = owners.get(row.owner_id);
    if (!card || !owner) return [];
    const { contact, ...customer } = owner;
    const media = allMedia.filter(({ project_id }) => project_id === row.id);
    return {
      ...card,
      ...presentListingDetail(row, media, context),
      customer,
      contact,
      gallary_images: presentGallery(media, context),
      plans: media
        .filter(({ kind }) => kind === 'plan')
        .map(({ id, name, file }) => ({ id, title: name, document: context.imageUrl(file) })),
    };
  });
}
