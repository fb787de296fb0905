import type { PersonalData } from '../accounts/privacy/holding.ts';

export const savedSearchData: PersonalData = { tables: {} };
