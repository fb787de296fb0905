import type { Generated, Selectable } from 'kysely';

export interface ChatTables {
  conversations: {
    id: Generated<number>;
    property_id: number;
    owner_id: number;
    enquirer_id: number;
  };
  messages: {
    id: Generated<number>;
    conversation_id: number;
    sender_id: number;
    receiver_id: number;
    body: string;
    client_id: string | null;
    read_at: Date | null;
    created_at: Generated<Date>;
  };
}

export type Message = Selectable<ChatTables['messages']>;
