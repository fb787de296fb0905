import { z } from 'zod';
import { email, id, listOf, paging, timestamp } from '../core/fields.ts';
import { defineOperation } from '../core/operation.ts';

export const listOutbox = defineOperation({
  method: 'GET',
  path: 'outbox',
  summary: 'Mail that the demo would have sent, newest first. Not found on a real site',
  access: 'public',
  tags: ['outbox'],
  input: { to: email.optional(), ...paging },
  reply: listOf(
    z.object({ id, to: z.string(), subject: z.string(), text: z.string(), created_at: timestamp }),
  ),
});
