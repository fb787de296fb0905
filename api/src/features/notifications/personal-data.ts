import type { PersonalData } from '../accounts/privacy/holding.ts';

export const notificationData: PersonalData = { tables: {} };
