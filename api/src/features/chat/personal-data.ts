import type { PersonalData } from '../accounts/privacy/holding.ts';

export const chatData: PersonalData = {
  tables: {
    conversations: { by: ['owner_id', 'enquirer_id'] },
    messages: { by: ['sender_id', 'receiver_id'] },
  },
};
