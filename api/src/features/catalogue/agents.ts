import { type Agent, getAgentListings, getAgents } from '@terrace/contracts/catalogue/agents';
import { fieldRefusal, notFound } from '@terrace/infra/refusal';
import { type Expression, sql } from 'kysely';
import type { Database } from '../../core/database.ts';
import { implement, type RequestContext } from '../../core/feature.ts';
import { fetchPage } from '../../core/paging.ts';
import { readOwners } from './owners.ts';
import type { Page } from './page.ts';

import { listProjects } from './search/search-projects.ts';
import { firstProperties } from './search/search-properties.ts';
import { readSocialLinks } from './social-links.ts';
import { tallyBy } from './summaries/tallies.ts';
import { publicProjects } from './visibility.ts';

/** Only people with something public, so that an ordinary member's profile is never shown. */
function agents(db: Database, isWanted?: Expression<unknown>) {
  const wanted = sql<string>`(select id::text from users where ${isWanted})`;
  const properties = tallyBy(db, 'owner').$if(isWanted !== undefined, (owners) =>
    owners.where('key', 'in', wanted),
  );
  const projects = publicProjects(db)
    .select(['owner_id', sql<number>`count(*)`.as('count')])
    .groupBy('owner_id');
  const owners = sql<{ owner_id: number; property_count: number; projects_count: number }>`(
    select coalesce(key::integer, owner_id) as owner_id,
      coalesce(properties.count, 0) as property_count, coalesce(projects.count, 0) as projects_count
    from ${properties} as properties full join ${projects} as projects on key::integer = owner_id
  )`;
  return db
    .selectFrom(owners.as('owners'))
    .innerJoin('users', 'users.id', 'owner_id')
    .select(['id', 'slug as slug_id', 'name', 'picture', 'city', 'about as about_me'])
    .select(['property_count', 'projects_count'])
    .select(sql<boolean>`verification_status = 'success'`.as('is_verified'))
    .where('is_active', '=', true)
    .where(sql<boolean>`${isWanted ?? sql`true`}`);
}

type AgentRow = Omit<Agent, 'profile'> & { picture: string | null };

const presentAgent = ({ picture, ...row }: AgentRow, { imageUrl }: RequestContext): Agent => ({
  ...row,
  profile: imageUrl(picture),
});

export async function listAgents(
  context: RequestContext,
  { search, ...page }: Page & { search?: string },
) {
  const ranked = agents(context.db)
    .$if(Boolean(search), (all) =>
      all.where(sql<boolean>`strpos(lower(name || ' ' || city), lower(${search})) > 0`),
    )
    .orderBy('is_verified', 'desc')
    .orderBy('property_count', 'desc')
    .orderBy('id');
  const { rows, total } = await fetchPage(ranked, page);
  return { data: rows.map((row) => presentAgent(row, context)), total };
}

export const getAgentsRoute = implement(getAgents, (call) => listAgents(call, call.input));

/** The site itself as an agent, standing for all its admins. */
async function findSiteAgent({ db, settings }: RequestContext) {
  const admins = await agents(db, sql`role = 'admin'`)
    .orderBy('id')
    .execute();
  const sum = (count: 'property_count' | 'projects_count') =>
    admins.reduce((total, admin) => total + admin[count], 0);
  return {
    id: admins[0]?.id ?? 1,
    slug_id: '',
    name: settings.company_name,
    picture: settings.logo_image,
    city: '',
    about_me: '',
    is_verified: true,
    property_count: sum('property_count'),
    projects_count: sum('projects_count'),
  };
}

export const getAgentListingsRoute = implement(getAgentListings, async (call) => {
  const { slug_id = '', is_admin, is_projects, ...page } = call.input;
  if (!is_admin && !slug_id)
    throw fieldRefusal('slug_id', 'required', 'Give a slug_id, or is_admin.');
  const agent = await (is_admin
    ? findSiteAgent(call)
    : agents(call.db, sql`slug = ${slug_id}`).executeTakeFirst());
  if (!agent) throw notFound('The agent');

  const isTheirs = is_admin
    ? sql<boolean>`owner_id in (select id from users where role = 'admin')`
    : sql<boolean>`owner_id = ${agent.id}`;
  const owner = is_admin ? undefined : (await readOwners(call, [agent.id])).get(agent.id);
  return {
    data: {
      customer_data: {
        ...presentAgent(agent, call),
        contact: owner?.contact ?? { phone: '', whatsapp: '' },
        links: is_admin ? [] : await readSocialLinks(call.db, agent.id),
      },
      properties_data: is_projects ? [] : await firstProperties(call, page, isTheirs),
      projects_data: is_projects ? (await listProjects(call, page, isTheirs)).data : [],
    },
    total: is_projects ? agent.projects_count : agent.property_count,
  };
});
