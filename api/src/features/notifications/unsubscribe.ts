import { getMailing, unsubscribe } from '@terrace/contracts/notifications/notifications';
import type { NotificationTopic } from '@terrace/contracts/rules/accounts';
import { UNSUBSCRIBE_PATH } from '@terrace/contracts/rules/notifications';
import { Refusal } from '@terrace/infra/refusal';
import { randomToken } from '@terrace/infra/secrets';
import type { FastifyInstance } from 'fastify';
import { sql } from 'kysely';
import type { Database } from '../../core/database.ts';
import { implement } from '../../core/feature.ts';
import type { Services } from '../../core/services.ts';
import { isFields } from '../../core/request-fields.ts';
import { validateInput } from '../../core/validate-input.ts';
import { acceptsMail } from './choices.ts';

/** The same for every mail of its kind. Undefined if the saved search is gone or turned off. */
export async function unsubscribeToken(
  db: Database,
  userId: number,
  topic: NotificationTopic,
  searchId: number | null = null,
) {
  const { rows } = await sql<{ token: string }>`
    insert into unsubscribe_links (token, user_id, topic, search_id)
    select ${randomToken()}::text, ${userId}::integer, ${topic}::text, ${searchId}::integer
    where ${searchId === null}::boolean
      or exists (select from saved_searches where id = ${searchId} and frequency <> 'off')
    on conflict (user_id, topic, coalesce(search_id, 0)) do update set topic = excluded.topic
    returning token`.execute(db);
  return rows[0]?.token;
}

async function findLink(db: Database, token: string) {
  const link = await db
    .selectFrom('unsubscribe_links as links')
    .leftJoin('saved_searches', 'saved_searches.id', 'search_id')
    .select(['links.user_id', 'topic', 'search_id', 'name as search_name', 'frequency'])
    .where('token', '=', token)
    .executeTakeFirst();
  if (!link) throw new Refusal(404, 'unknown_link', 'This link is no longer in use.');
  return link;
}

async function stopMail(db: Database, token: string) {
  const link = await findLink(db, token);
  if (link.search_id) {
    await db
      .updateTable('saved_searches')
      .set({ frequency: 'off' })
      .where('id', '=', link.search_id)
      .execute();
  } else {
    await db
      .updateTable('users')
      .set({
        unmailed_topics: sql`(unmailed_topics - ${link.topic}::text) || to_jsonb(${link.topic}::text)`,
      })
      .where('id', '=', link.user_id)
      .execute();
  }
  return { ...link, is_subscribed: false };
}

export const unsubscribeRoutes = [
  implement(getMailing, async ({ db, input }) => {
    const link = await findLink(db, input.token);
    const { isMailed } = await db
      .selectFrom('users')
      .select(acceptsMail(link.topic).as('isMailed'))
      .where('id', '=', link.user_id)
      .executeTakeFirstOrThrow();
    const isSubscribed = link.search_id ? link.frequency !== 'off' : isMailed;
    return { data: { ...link, is_subscribed: isSubscribed } };
  }),

  implement(unsubscribe, async ({ db, input }) => ({
    message: 'You are unsubscribed.',
    data: await stopMail(db, input.token),
  })),
];

const ONE_CLICK_PATH = '/one-click-unsubscribe';

/** The token is in the query, which the log leaves out. */
export const oneClickPath = (token: string) => `/api${ONE_CLICK_PATH}?token=${token}`;

/** RFC 8058: a mail program posts here. Scanners follow links, so a GET only leads to the page. */
export function serveOneClick(server: FastifyInstance, { db }: Services) {
  const tokenIn = (query: unknown) =>
    validateInput(unsubscribe.input, isFields(query) ? query : {}).token;
  server.get(ONE_CLICK_PATH, ({ query }, reply) =>
    reply.redirect(`${UNSUBSCRIBE_PATH}?token=${encodeURIComponent(tokenIn(query))}`),
  );
  server.post(ONE_CLICK_PATH, async ({ query }) => {
    await stopMail(db, tokenIn(query));
    return { error: false, message: 'You are unsubscribed.', data: null };
  });
}
