import type { PersonalData } from '../accounts/privacy/holding.ts';

export const paymentData: PersonalData = {
  tables: {
    subscriptions: { by: ['user_id'] },
    transactions: { by: ['user_id'], withheld: ['granted_by', 'sealed_checkout'], isKept: true },
  },
  staffColumns: ['transactions.granted_by'],
};
