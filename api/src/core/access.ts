import type { Operation } from '@terrace/contracts/core/operation';
import { hasStaffRole } from '@terrace/contracts/rules/roles';
import { Refusal } from '@terrace/infra/refusal';
import type { User } from '../features/accounts/tables.ts';
import type { Settings } from '../features/settings/settings-store.ts';

/** Refuses a caller who may not use an operation. Ownership is each handler's to check. */
export function checkAccess(operation: Operation, user: User | undefined, settings: Settings) {
  const { access } = operation;
  if (access !== 'public') {
    if (!user) throw new Refusal(401, 'not_signed_in', 'Please sign in to continue.');
    if (!user.is_active) throw accountDeactivated();
    if (access !== 'user' && !hasStaffRole(user.role, access)) {
      throw new Refusal(403, 'not_allowed', 'Your account is not allowed to do this.');
    }
  }

  // An admin stays free, or nobody could switch the mode off again.
  const isAdmin = user?.is_active && user.role === 'admin';
  if (settings.demo_mode && !operation.allowedInDemoMode && !isAdmin) {
    throw new Refusal(403, 'demo_mode', 'This is not allowed in demo mode.');
  }
}

export const accountDeactivated = () =>
  new Refusal(403, 'account_deactivated', 'Your account has been deactivated by the operator.');
