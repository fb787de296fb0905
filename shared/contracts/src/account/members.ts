import { z } from 'zod';
import { id, listOf, paging, text, timestamp } from '../core/fields.ts';
import { defineOperation } from '../core/operation.ts';
import { ROLES } from '../rules/roles.ts';
import { ownUser } from './user.ts';

const member = ownUser
  .pick({
    id: true,
    slug_id: true,
    name: true,
    email: true,
    mobile: true,
    profile: true,
    role: true,
    verification_status: true,
  })
  .extend({ is_active: z.boolean(), has_authenticator: z.boolean(), created_at: timestamp });
export type Member = z.output<typeof member>;

export const listMembers = defineOperation({
  method: 'GET',
  path: 'admin/users',
  summary: 'Accounts, newest first, by part of a name, email address or phone number, or by #id',
  access: ['moderator'],
  tags: ['members'],
  input: {
    search: text(254).optional(),
    is_active: z.boolean().optional(),
    role: z.enum([...ROLES, 'staff']).optional(),
    ...paging,
  },
  reply: listOf(member),
});

export const deactivateMember = defineOperation({
  method: 'POST',
  path: 'admin/users/:id/deactivate',
  summary:
    'Shut an account out, end its sessions and hide its listings. Only an admin can do this to staff',
  access: ['moderator'],
  tags: ['members'],
  input: { id },
  reply: { data: member },
});

export const restoreMember = defineOperation({
  method: 'POST',
  path: 'admin/users/:id/restore',
  summary: 'Let a deactivated account sign in again',
  access: ['moderator'],
  tags: ['members'],
  input: { id },
  reply: { data: member },
});

export const changeRole = defineOperation({
  method: 'PUT',
  path: 'admin/users/:id/role',
  summary: "Change somebody else's role, and end their sessions",
  access: ['admin'],
  tags: ['members'],
  input: { id, role: z.enum(ROLES) },
  reply: { data: member },
});

export const resetAuthenticator = defineOperation({
  method: 'DELETE',
  path: 'admin/users/:id/authenticator',
  summary: 'Remove the authenticator of somebody who has lost it, and end their sessions',
  access: ['admin'],
  tags: ['members'],
  input: { id },
  reply: { data: z.null() },
});
