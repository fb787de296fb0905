import type { startTestApi } from '../../../testing/test-api.ts';
import { createTestProperty } from '../../../testing/test-listings.ts';

type TestApi = Awaited<ReturnType<typeof startTestApi>>;
type Member = Awaited<ReturnType<TestApi['signUp']>>;

/** For what a job does. It only catches a hang. */
export const WAIT = { timeout: 50_000, interval: 100 };

const dataOf = async (reply: Promise<{ status: number; data?: unknown }>) => (await reply).data;

export const noticesOf = (member: Member) => dataOf(member.get('get_notification_list'));

/** A property, its owner, and somebody who may write about it. */
export async function meetOn(api: TestApi, title = 'Loft') {
  const [owner, buyer] = [await api.signUp({ name: 'Olga' }), await api.signUp({ name: 'Ben' })];
  const property = await createTestProperty(api.db, owner.user.id, { title });
  const property_id = property.id;
  const keyOf = ({ user }: Member) => ({ user_id: user.id, property_id });
  return {
    owner,
    buyer,
    property,
    keyOf,
    send: (from: Member, to: Member, message: string, fields = {}) =>
      from.submit('send_message', { receiver_id: to.user.id, property_id, message, ...fields }),
    read: (reader: Member, other: Member, fields = {}) =>
      dataOf(reader.get('get_messages', { ...keyOf(other), ...fields })),
    changes: (reader: Member, other: Member, after_revision?: number) =>
      dataOf(reader.get('chats/changes', { ...keyOf(other), after_revision })),
    markRead: (reader: Member, other: Member, fields = {}) =>
      reader.post('chats/read', { ...keyOf(other), ...fields }),
    clear: (reader: Member, other: Member) =>
      reader.post('delete_chat_message', { receiver_id: other.user.id, property_id }),
    withdraw: () =>
      api.db
        .updateTable('properties')
        .set({ is_active: false })
        .where('id', '=', property_id)
        .execute(),
  };
}
