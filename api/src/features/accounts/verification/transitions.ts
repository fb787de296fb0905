import type { VerificationStatus } from '@terrace/contracts/rules/accounts';
import { notFound, Refusal } from '@terrace/infra/refusal';
import type { Database } from '../../../core/database.ts';

/** The agent applies, and may apply again after a refusal. Staff decide, and may take a badge away. */
const TRANSITIONS: Record<VerificationStatus, readonly VerificationStatus[]> = {
  initial: ['pending'],
  pending: ['success', 'failed'],
  failed: ['pending'],
  success: ['failed'],
};

export interface VerificationChange {
  from: VerificationStatus;
  to: VerificationStatus;
}

const movedOn = () =>
  new Refusal(409, 'verification_changed', 'This application has already been sent or decided.');

export function checkTransition({ from, to }: VerificationChange) {
  if (!TRANSITIONS[from].includes(to)) throw movedOn();
}

/** Of two changes made at once from the same status, one succeeds and the other is refused. */
export async function changeVerificationStatus(
  transaction: Database,
  userId: number,
  change: VerificationChange,
) {
  checkTransition(change);
  const user = await transaction
    .selectFrom('users')
    .select(['email', 'verification_status'])
    .where('id', '=', userId)
    .forNoKeyUpdate()
    .executeTakeFirstOrThrow(() => notFound('The account'));
  if (user.verification_status !== change.from) throw movedOn();
  await transaction
    .updateTable('users')
    .set({ verification_status: change.to })
    .where('id', '=', userId)
    .execute();
  return user;
}
