import { describe, expect, test } from 'vitest';
import { uniqueSlug } from '../../core/unique-slug.ts';
import { startTestApi } from '../../testing/test-api.ts';
import { testPhoto } from '../../testing/test-photo.ts';
import { searchColumns } from '../listings/search-columns.ts';
import { MESSAGES_PER_MINUTE } from './send-message.ts';

const api = await startTestApi();
const stranger = await api.signUp();

async function meet() {
  const [owner, buyer] = [await api.signUp({ name: 'Olga' }), await api.signUp({ name: 'Ben' })];
  const text = {
    title: 'Loft',
    description: '',
    address: '',
    city: 'Oslo',
    state: '',
    country: '',
  };
  const property = await api.db
    .insertInto('properties')
    .values({
      ...text,
      ...searchColumns(text),
      slug: uniqueSlug(text.title),
      owner_id: owner.user.id,
      category_id: 1,
      type: 'sell',
      price_minor: 100,
      currency: 'USD',
      review_status: 'approved',
    })
    .returning(['id', 'slug'])
    .executeTakeFirstOrThrow();
  const property_id = property.id;
  return {
    owner,
    buyer,
    property,
    send: (from, to, message, fields = {}) =>
      from.submit('send_message', { receiver_id: to.user.id, property_id, message, ...fields }),
    read: async (reader, other, fields = {}) =>
      (await reader.get('get_messages', { user_id: other.user.id, property_id, ...fields })).data,
    markRead: (reader, other, fields = {}) =>
      reader.post('chats/read', { user_id: other.user.id, property_id, ...fields }),
    withdraw: () =>
      api.db
        .updateTable('properties')
        .set({ is_active: false })
        .where('id', '=', property_id)
        .execute(),
  };
}

const unread = async (member) => (await member.get('chats/unread')).data.unread_count;
const texts = (page) => page.data.map(({ message }) => message);

describe('sending', () => {
  test('a buyer writes, the owner answers, and the token says who sent what', async () => {
    const { owner, buyer, property, send, read } = await meet();
    const text = '<b>مرحبا</b> 3 rooms? 🏠';
    const sent = await send(buyer, owner, text, { sender_id: stranger.user.id });
    expect(sent.data).toMatchObject({ id: sent.id, sender_id: buyer.user.id, is_read: 0 });
    await send(owner, buyer, 'Yes');

    expect(texts(await read(buyer, owner))).toEqual(['Yes', text]);
    expect((await owner.get('get_chats')).data).toMatchObject([
      { name: 'Ben', property_slug_id: property.slug, last_message: 'Yes', unread_count: 1 },
    ]);
    expect((await buyer.get('get_chats')).data).toMatchObject([
      { user_id: owner.user.id, is_own_property: false },
    ]);
  });

  test('only an enquirer starts a conversation, with the owner, in words', async () => {
    const { owner, buyer, send } = await meet();
    expect((await send(owner, buyer, 'Buy it')).key).toBe('no_conversation');
    expect((await send(buyer, stranger, 'Hello')).key).toBe('not_the_owner');
    expect((await send(owner, owner, 'Hello')).key).toBe('message_to_self');
    expect((await send(buyer, owner, ' \n ')).details.message.key).toBe('required');
    expect((await send(buyer, owner, 'See', { file: await testPhoto() })).message).toMatch(
      /Only text/,
    );
    expect((await owner.get('get_chats')).total).toBe(0);
  });

  test('a withdrawn property takes no new conversations, but the old ones go on', async () => {
    const { owner, buyer, send, withdraw } = await meet();
    await send(buyer, owner, 'Hello');
    await withdraw();
    expect((await send(stranger, owner, 'Hello')).status).toBe(404);
    expect((await send(buyer, owner, 'Is it sold?')).status).toBe(200);
  });

  test('simultaneous retries store a first message once', async () => {
    const { owner, buyer, send, read } = await meet();
    const attempt = (text) => send(buyer, owner, text, { client_id: 'a1' });
    const replies = await Promise.all(Array.from({ length: 8 }, () => attempt('Hello')));
    const { data } = await read(owner, buyer);
    expect(data).toHaveLength(1);
    expect(replies.map(({ id }) => id)).toEqual(Array(8).fill(data[0].id));
    expect((await attempt('Something else')).key).toBe('client_id_taken');
  });

  test('a burst is cut off for its sender alone', async () => {
    const { owner, buyer, send } = await meet();
    const burst = Array.from({ length: MESSAGES_PER_MINUTE + 3 }, () => send(buyer, owner, 'Hi'));
    expect((await Promise.all(burst)).filter(({ status }) => status === 429)).toHaveLength(3);
    expect((await send(owner, buyer, 'One moment')).status).toBe(200);
  });
});

describe('reading', () => {
  test('messages come in pages, newest first, and only to the two participants', async () => {
    const { owner, buyer, send, read, markRead } = await meet();
    for (const text of ['a', 'b', 'c']) await send(buyer, owner, text);
    const first = await read(owner, buyer, { per_page: 2 });
    expect(first).toMatchObject({ total: 3, last_page: 2 });
    expect(texts(await read(owner, buyer, { per_page: 2, page: 2 }))).toEqual(['a']);
    expect(texts(await read(owner, buyer, { before_id: first.data[0].id }))).toEqual(['b', 'a']);

    expect(texts(await read(stranger, owner))).toEqual([]);
    expect(texts(await read(stranger, buyer))).toEqual([]);
    expect((await stranger.get('get_chats')).total).toBe(0);
    await markRead(stranger, buyer);
    await markRead(buyer, owner);
    expect(await unread(owner)).toBe(3);
  });

  test('marking as read clears one conversation, up to the message on screen', async () => {
    const { owner, buyer, send, markRead } = await meet();
    const seen = await send(buyer, owner, 'First');
    await send(buyer, owner, 'Second');
    await send(await api.signUp(), owner, 'From somebody else');

    expect((await markRead(owner, buyer, { up_to_id: seen.id })).data.unread_count).toBe(2);
    await markRead(owner, buyer);
    const { data } = await owner.get('get_chats');
    expect(data.map(({ unread_count }) => unread_count)).toEqual([1, 0]);
    expect((await owner.get('get_chats', { user_id: buyer.user.id })).total).toBe(1);
  });
});

test.each(['property', 'buyer', 'owner'])('deleting the %s removes the chat', async (subject) => {
  const { send, ...scene } = await meet();
  await send(scene.buyer, scene.owner, 'Hello');
  await send(scene.owner, scene.buyer, 'Hello');
  const [table, id] =
    subject === 'property' ? ['properties', scene.property.id] : ['users', scene[subject].user.id];
  await api.db.deleteFrom(table).where('id', '=', id).execute();

  const survivor = subject === 'owner' ? scene.buyer : scene.owner;
  expect([(await survivor.get('get_chats')).total, await unread(survivor)]).toEqual([0, 0]);
});
