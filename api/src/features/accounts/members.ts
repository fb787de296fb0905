import {
  deactivateMember,
  listMembers,
  type Member,
  resetAuthenticator,
  restoreMember,
} from '@terrace/contracts/account/members';
import { notFound, Refusal } from '@terrace/infra/refusal';
import { sql } from 'kysely';
import { notAllowed } from '../../core/access.ts';
import { type Call, implement, type RequestContext } from '../../core/feature.ts';
import { fetchPage } from '../../core/paging.ts';
import { presentOwnUser } from './present-user.ts';
import { mailSecurityNotice } from './security/security-notice.ts';
import { dropAuthenticator } from './security/set-up-authenticator.ts';
import { liftSuspension, suspend } from './suspension.ts';
import type { User } from './tables.ts';

const presentMember = (user: User, { imageUrl }: RequestContext): Member => ({
  ...presentOwnUser(user, imageUrl),
  is_active: user.is_active,
  created_at: user.created_at.toISOString(),
});

export const listMembersRoute = implement(listMembers, async (call) => {
  const { search, is_active: isActive } = call.input;
  let query = call.db.selectFrom('users').selectAll().orderBy('id', 'desc');
  if (isActive !== undefined) query = query.where('is_active', '=', isActive);
  if (search) {
    const text = sql`lower(concat_ws(' ', name, email, mobile))`;
    query = query.where(sql<boolean>`strpos(${text}, lower(${search})) > 0`);
  }
  const { rows, total } = await fetchPage(query, call.input);
  return { data: rows.map((user) => presentMember(user, call)), total };
});

type MemberCall = Call<typeof deactivateMember>;

async function findOtherAccount({ db, input, user }: MemberCall) {
  if (input.id === user.id) {
    throw new Refusal(
      409,
      'own_account',
      'Ask another member of staff to do this to your account.',
    );
  }
  const member = await db
    .selectFrom('users')
    .selectAll()
    .where('id', '=', input.id)
    .executeTakeFirstOrThrow(() => notFound('The account'));
  if (member.role !== 'member' && user.role !== 'admin') throw notAllowed();
  return member;
}

async function setActive(call: MemberCall, isActive: boolean) {
  const member = await findOtherAccount(call);
  await call.db.transaction().execute(async (transaction) => {
    const changed = await transaction
      .updateTable('users')
      .set({ is_active: isActive })
      .where((row) => row.and({ id: member.id, is_active: !isActive }))
      .returning('id')
      .executeTakeFirst();
    if (!changed) return;
    await (isActive ? liftSuspension : suspend)(transaction, member.id);
    const change = isActive ? 'Access was restored' : 'Access was suspended';
    await mailSecurityNotice(call, transaction, member, change);
  });
  return { data: presentMember({ ...member, is_active: isActive }, call) };
}

export const deactivateMemberRoute = implement(deactivateMember, (call) => setActive(call, false));
export const restoreMemberRoute = implement(restoreMember, (call) => setActive(call, true));

export const resetAuthenticatorRoute = implement(resetAuthenticator, async (call) => {
  await dropAuthenticator(call, await findOtherAccount(call));
  return { message: 'The authenticator is removed.', data: null };
});
