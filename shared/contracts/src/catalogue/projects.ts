import { z } from 'zod';
import { id, listOf, mediaAddress, paging } from '../core/fields.ts';
import { defineOperation } from '../core/operation.ts';
import { PROJECT_STAGES } from '../rules/listings.ts';
import { galleryPicture, listingCard, listingDetail, listingKey } from './listing.ts';

export const projectCard = listingCard.extend({
  image: mediaAddress,
  type: z.enum(PROJECT_STAGES),
  /** The street address. */
  location: z.string(),
});
export type ProjectCard = z.output<typeof projectCard>;

const projectDetail = projectCard.extend({
  ...listingDetail.shape,
  customer: z.object({ id, name: z.string(), profile: mediaAddress, slug_id: z.string() }),
  gallary_images: z.array(galleryPicture),
  plans: z.array(z.object({ id, title: z.string(), document: mediaAddress })),
});
export type ProjectDetail = z.output<typeof projectDetail>;

export const getProjects = defineOperation({
  method: 'GET',
  path: 'get-projects',
  summary: 'Public projects, newest first',
  access: 'public',
  tags: ['projects'],
  input: paging,
  reply: listOf(projectCard),
});

export const getProject = defineOperation({
  method: 'GET',
  path: 'get-project-detail',
  summary: 'One public project in full, or a 404',
  access: 'public',
  tags: ['projects'],
  input: listingKey,
  reply: { data: projectDetail },
});
