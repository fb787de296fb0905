import { type Agent, getAgentListings, getAgents } from '@terrace/contracts/catalogue/agents';
import { notFound } from '@terrace/infra/refusal';
import { sql } from 'kysely';
import type { Database } from '../../core/database.ts';
import { implement, type RequestContext } from '../../core/feature.ts';
import { fetchPage } from '../../core/paging.ts';
import type { Page } from './page.ts';
import { listProjects, publicProjects } from './projects.ts';
import { publicProperties } from './property-cards.ts';
import { listProperties } from './search-properties.ts';

/** Only people with something public, so that an ordinary member's profile is never shown. */
function agents(db: Database) {
  const tally = ['owner_id', sql<number>`count(*)`.as('count')] as const;
  const properties = publicProperties(db).select(tally).groupBy('owner_id').as('properties');
  const projects = publicProjects(db).select(tally).groupBy('owner_id').as('projects');
  return db
    .selectFrom('users')
    .leftJoin(properties, 'properties.owner_id', 'users.id')
    .leftJoin(projects, 'projects.owner_id', 'users.id')
    .select(['id', 'slug as slug_id', 'name', 'picture', 'city', 'about as about_me'])
    .select([
      sql<number>`coalesce(properties.count, 0)`.as('property_count'),
      sql<number>`coalesce(projects.count, 0)`.as('projects_count'),
      sql<boolean>`verification_status = 'success'`.as('is_verified'),
    ])
    .where('is_active', '=', true)
    .where(sql`coalesce(properties.count, projects.count)`, 'is not', null);
}

type AgentRow = Omit<Agent, 'profile'> & { picture: string | null };

const presentAgent = ({ picture, ...row }: AgentRow, { imageUrl }: RequestContext): Agent => ({
  ...row,
  profile: imageUrl(picture),
});

export async function listAgents(context: RequestContext, page: Page) {
  const ranked = agents(context.db)
    .orderBy('is_verified', 'desc')
    .orderBy('property_count', 'desc')
    .orderBy('id');
  const { rows, total } = await fetchPage(ranked, page);
  return { data: rows.map((row) => presentAgent(row, context)), total };
}

export const getAgentsRoute = implement(getAgents, (call) => listAgents(call, call.input));

export const getAgentListingsRoute = implement(getAgentListings, async (call) => {
  const { slug_id, is_projects, ...page } = call.input;
  const agent = await agents(call.db).where('slug', '=', slug_id).executeTakeFirst();
  if (!agent) throw notFound('The agent');

  const search = { ...page, owner_id: agent.id };
  return {
    data: {
      customer_data: presentAgent(agent, call),
      properties_data: is_projects ? [] : (await listProperties(call, search)).data,
      projects_data: is_projects ? (await listProjects(call, search)).data : [],
    },
    total: is_projects ? agent.projects_count : agent.property_count,
  };
});
