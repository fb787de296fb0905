import type { Database } from '../../core/database.ts';

/** The conversations that a person takes part in. */
export const conversationsOf = (db: Database, userId: number) =>
  db
    .selectFrom('conversations')
    .where((row) =>
      row.or([
        row('conversations.owner_id', '=', userId),
        row('conversations.enquirer_id', '=', userId),
      ]),
    );

/** Selects the id of the conversation between two people about a property, if there is one. */
export const conversationBetween = (
  db: Database,
  userId: number,
  { user_id: otherId, property_id }: { user_id: number; property_id: number },
) =>
  db
    .selectFrom('conversations')
    .select('conversations.id')
    .where('property_id', '=', property_id)
    .where((row) =>
      row.or([
        row.and({ owner_id: userId, enquirer_id: otherId }),
        row.and({ owner_id: otherId, enquirer_id: userId }),
      ]),
    );
