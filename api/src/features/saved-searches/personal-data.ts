import type { PersonalData } from '../accounts/privacy/holding.ts';

export const savedSearchData: PersonalData = {
  tables: { saved_searches: { by: ['user_id'] }, listing_alerts: { by: ['user_id'] } },
};
