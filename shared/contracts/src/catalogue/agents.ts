import { z } from 'zod';
import { id, listOf, mediaAddress, paging, requiredText } from '../core/fields.ts';
import { defineOperation } from '../core/operation.ts';
import { projectCard } from './projects.ts';
import { propertyCard } from './property.ts';

/** Anybody who has a public listing. */
export const agent = z.object({
  id,
  slug_id: z.string(),
  name: z.string(),
  profile: mediaAddress,
  city: z.string(),
  about_me: z.string(),
  property_count: z.int(),
  projects_count: z.int(),
  is_verified: z.boolean(),
});
export type Agent = z.output<typeof agent>;

export const getAgents = defineOperation({
  method: 'GET',
  path: 'agent-list',
  summary: 'People with public listings: the verified first, then by number of properties',
  access: 'public',
  tags: ['properties', 'projects'],
  input: paging,
  reply: listOf(agent),
});

export const getAgentListings = defineOperation({
  method: 'GET',
  path: 'agent-properties',
  summary: 'An agent with a page of their properties, or of their projects with `is_projects`',
  access: 'public',
  tags: ['properties', 'projects'],
  input: { ...paging, slug_id: requiredText(300), is_projects: z.boolean().optional() },
  reply: {
    data: z.object({
      customer_data: agent,
      properties_data: z.array(propertyCard),
      projects_data: z.array(projectCard),
    }),
    total: z.int(),
  },
});
