import { z } from 'zod';
import { newPassword } from '../account/credentials.ts';
import { email, id, requiredText } from '../core/fields.ts';
import { defineOperation } from '../core/operation.ts';

const createdAdmin = z.object({
  id,
  email: z.string(),
  sign_in_url: z.string(),
  /** On a live site the account has its second factor from the start. It is shown this once. */
  authenticator: z
    .object({ secret: z.string(), uri: z.string(), recovery_codes: z.array(z.string()) })
    .nullable(),
});
export type CreatedAdmin = z.output<typeof createdAdmin>;

export const createAdmin = defineOperation({
  method: 'POST',
  path: 'admin/admins',
  summary: 'Make an admin',
  access: ['admin'],
  tags: ['members'],
  input: {
    email,
    name: requiredText(120).optional(),
    password: newPassword.password,
    /** Takes over the address's account, with new credentials. Only the server's own key may. */
    replace: z.boolean().default(false),
  },
  reply: { data: createdAdmin },
});
