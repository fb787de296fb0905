import { z } from 'zod';
import { email, requiredText, text } from '../core/fields.ts';
import { defineOperation } from '../core/operation.ts';
import { PASSWORD_MIN_LENGTH } from '../rules/accounts.ts';
import { ownUser } from './user.ts';

const password = z.string().max(256);

export const register = defineOperation({
  method: 'POST',
  path: 'user-register',
  summary: 'Mail a code that confirms the address. Calling again sends a new code',
  access: 'public',
  rateLimit: 30,
  input: {
    name: requiredText(100),
    email,
    mobile: text(40).optional(),
    password: password.min(PASSWORD_MIN_LENGTH),
    re_password: password,
  },
  reply: { data: z.null() },
});

export const verifyCode = defineOperation({
  method: 'POST',
  alsoGet: true,
  path: 'verify-otp',
  summary: 'Confirm an address with the mailed code, which creates the account',
  access: 'public',
  rateLimit: 60,
  input: { email, otp: requiredText(20) },
  reply: { data: z.null() },
});

export const signIn = defineOperation({
  method: 'POST',
  path: 'user_signup',
  summary: 'Sign in with an email address and password (type 3)',
  access: 'public',
  allowedInDemoMode: true,
  rateLimit: 120,
  input: {
    type: z.literal(3, 'Only sign-in by email and password (type 3) is available.'),
    email,
    password: password.min(1),
  },
  reply: { data: ownUser, token: z.string() },
});

export const signOut = defineOperation({
  method: 'POST',
  path: 'before-logout',
  summary: 'End this session',
  allowedInDemoMode: true,
  reply: { data: z.null() },
});
