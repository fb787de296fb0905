import type { PersonalData } from '../accounts/privacy/holding.ts';

export const notificationData: PersonalData = {
  tables: {
    notifications: { by: ['user_id'] },
    notice_keys: { by: ['user_id'], withheld: 'all' },
    unsubscribe_links: { by: ['user_id'], withheld: 'all' },
  },
  staffColumns: ['broadcasts.sent_by'],
};
