import type { PersonalData } from '../accounts/privacy/holding.ts';

export const staffData: PersonalData = {
  // The input of an action is about other people.
  tables: { audit_log: { by: ['actor_id'], withheld: ['input'], isKept: true } },
};
