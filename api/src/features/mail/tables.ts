import type { Generated } from 'kysely';

export interface MailTables {
  outbox: {
    id: Generated<number>;
    recipient: string;
    subject: string;
    body: string;
    created_at: Generated<Date>;
  };
}
