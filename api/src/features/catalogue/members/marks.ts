import {
  getFavourites,
  getMarks,
  setFavourite,
  setInterest,
} from '@terrace/contracts/catalogue/marks';
import { Refusal } from '@terrace/infra/refusal';
import { sql } from 'kysely';
import { type Call, implement } from '../../../core/feature.ts';
import { fetchPage } from '../../../core/paging.ts';
import { notify } from '../../notifications/notify.ts';
import { presentPropertyCards, publicPropertyCards } from '../property-cards.ts';
import { requirePublicProperty } from '../similar.ts';

/** Removing works even when the property is no longer public. */
async function setMark(table: 'favourites' | 'interests', call: Call<typeof setFavourite>) {
  const { db, user, input } = call;
  const { property_id, type } = input;
  if (type === 0) {
    await db
      .deleteFrom(table)
      .where('user_id', '=', user.id)
      .where('property_id', '=', property_id)
      .execute();
    return { data: null };
  }
  const property = await requirePublicProperty(db, { id: property_id });
  if (table === 'interests' && property.owner_id === user.id) {
    throw new Refusal(400, 'own_property', 'This is your own property.');
  }
  await db.transaction().execute(async (transaction) => {
    await transaction
      .insertInto(table)
      .values({ user_id: user.id, property_id })
      .onConflict((conflict) => conflict.doNothing())
      .execute();
    if (table !== 'interests') return;
    await notify(call, transaction, {
      userId: property.owner_id,
      topic: 'interest',
      label: 'interest',
      values: { name: user.name, title: property.title },
      path: `/user/interested/${encodeURIComponent(property.slug)}`,
      // Switching it on and off must not pester the owner.
      once: `interest:${property_id}:${user.id}`,
      group: `interest:${property_id}`,
    });
  });
  return { data: null };
}

export const markRoutes = [
  implement(setFavourite, (call) => setMark('favourites', call)),
  implement(setInterest, (call) => setMark('interests', call)),

  implement(getFavourites, async (call) => {
    const saved = sql`from favourites where user_id = ${call.user.id}`;
    const favourites = publicPropertyCards(call.db)
      .where(sql<boolean>`id in (select property_id ${saved})`)
      .orderBy(
        sql`(select favourites.created_at ${saved} and property_id = properties.id) desc, id desc`,
      );
    const { rows, total } = await fetchPage(favourites, call.input);
    return { data: await presentPropertyCards(rows, call), total };
  }),

  implement(getMarks, async ({ db, user }) => {
    async function idsIn(table: 'favourites' | 'interests' | 'reports') {
      const rows = await db
        .selectFrom(table)
        .select('property_id')
        .where('user_id', '=', user.id)
        .execute();
      return rows.map(({ property_id }) => property_id);
    }
    const [favourites, interests, reports] = await Promise.all([
      idsIn('favourites'),
      idsIn('interests'),
      idsIn('reports'),
    ]);
    return { data: { favourites, interests, reports } };
  }),
];
