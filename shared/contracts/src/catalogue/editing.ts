import { z } from 'zod';
import { id } from '../core/fields.ts';
import { defineOperation } from '../core/operation.ts';

export const access = ['admin'] as const;

/** Adding, changing and removing one kind of content. A change leaves out what stays the same. */
export function editing<Fields extends z.ZodRawShape, Item extends z.ZodType>(
  { path, noun, tag }: Record<'path' | 'noun' | 'tag', string>,
  fields: Fields,
  data: Item,
) {
  const shared = { access, tags: [tag] };
  const one = { ...shared, path: `${path}/:id` };
  const changes = { ...z.object(fields).partial().shape, id };
  return [
    defineOperation({
      ...shared,
      method: 'POST',
      path,
      summary: `Add ${noun}`,
      input: fields,
      reply: { data },
    }),
    defineOperation({
      ...one,
      method: 'PATCH',
      summary: `Change ${noun}`,
      input: changes,
      reply: { data },
    }),
    defineOperation({
      ...one,
      method: 'DELETE',
      summary: `Remove ${noun}`,
      input: { id },
      reply: { data: z.null() },
    }),
  ] as const;
}
