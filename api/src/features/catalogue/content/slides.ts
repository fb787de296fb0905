import {
  addSlide,
  changeSlide,
  listSlides,
  removeSlide,
} from '@terrace/contracts/catalogue/admin-content';
import { type Selectable, sql } from 'kysely';
import type { Tables } from '../../../core/database.ts';
import { implement, type RequestContext } from '../../../core/feature.ts';
import { found } from '../found.ts';
import { lastPosition } from './arrange-list.ts';

const presentSlide = (row: Selectable<Tables['slides']>, { imageUrl }: RequestContext) => ({
  ...row,
  image: imageUrl(row.image),
});

export async function readSlides(context: RequestContext) {
  const rows = await context.db
    .selectFrom('slides')
    .selectAll()
    .orderBy('position')
    .orderBy('id')
    .execute();
  return rows.map((row) => presentSlide(row, context));
}

export const slideRoutes = [
  implement(listSlides, async (call) => {
    const data = await readSlides(call);
    return { data, total: data.length };
  }),

  implement(addSlide, (call) =>
    call.images.withUploads(async (upload) => {
      const { image, title, link = '', position = lastPosition('slides') } = call.input;
      const row = await call.db
        .insertInto('slides')
        .values({ title, link, position, image: await upload(image, 'image') })
        .returningAll()
        .executeTakeFirstOrThrow();
      return { data: presentSlide(row, call) };
    }),
  ),

  implement(changeSlide, (call) =>
    call.images.withUploads(async (upload) => {
      const { id, image, ...changes } = call.input;
      const change = call.db
        .updateTable('slides')
        .set({ ...changes, image: image ? await upload(image, 'image') : sql`image` });
      return {
        data: presentSlide(
          await found('The slide', change.where('id', '=', id).returningAll()),
          call,
        ),
      };
    }),
  ),

  implement(removeSlide, async ({ db, input }) => {
    await found('The slide', db.deleteFrom('slides').where('id', '=', input.id).returning('id'));
    return { data: null };
  }),
];
