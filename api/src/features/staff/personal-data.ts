import type { PersonalData } from '../accounts/privacy/holding.ts';

export const staffData: PersonalData = { tables: {} };
