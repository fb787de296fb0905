import { expect, test } from 'vitest';
import { startTestApi } from '../../testing/test-api.ts';
import { createTestProperty } from '../../testing/test-listings.ts';

const api = await startTestApi();
const { visitor } = api;
const moderator = await api.signUp({ role: 'moderator' });

async function submitted() {
  const owner = await api.signUp();
  const { id } = await createTestProperty(api.db, owner.user.id, { review_status: 'pending' });
  const mail = async () => (await visitor.get('outbox', { to: owner.user.email })).data;
  return { owner, id, mail, path: `admin/properties/${id}` };
}
const queue = async () =>
  (await moderator.get('admin/properties', { limit: 100 })).data.map(({ id }) => id);

test('approval publishes a property and mails its owner', async () => {
  const { id, path, mail } = await submitted();
  expect(await queue()).toContain(id);
  expect((await moderator.post(`${path}/approve`)).data).toEqual({
    id,
    request_status: 'approved',
  });
  expect(await queue()).not.toContain(id);
  expect((await visitor.get('get_property', { id })).total).toBe(1);
  await expect
    .poll(mail)
    .toMatchObject([{ text: expect.stringContaining('/properties-details/') }]);
});

test('a rejection needs a reason, which the owner reads until it is overturned', async () => {
  const { owner, path, mail } = await submitted();
  const own = async () => (await owner.get('get-added-properties')).data[0];
  expect((await moderator.post(`${path}/reject`)).details.reason.key).toBe('required');

  const reason = 'The <b>photo</b> shows another house.';
  await moderator.post(`${path}/reject`, { reason });
  expect(await own()).toMatchObject({ request_status: 'rejected', reject_reason: { reason } });
  await expect.poll(mail).toMatchObject([{ text: expect.stringContaining(reason) }]);

  await moderator.post(`${path}/approve`, { from: 'rejected' });
  expect(await own()).toMatchObject({ request_status: 'approved', reject_reason: null });
  expect((await moderator.post(`${path}/approve`, { from: 'approved' })).key).toBe(
    'review_not_allowed',
  );
});

test('of two decisions made at once, one stands and the other is refused', async () => {
  const { owner, path } = await submitted();
  const replies = await Promise.all([
    moderator.post(`${path}/approve`),
    moderator.post(`${path}/reject`, { reason: 'No.' }),
  ]);
  expect(replies.filter(({ key }) => key === 'review_changed')).toHaveLength(1);
  const { data } = replies.find(({ error }) => !error);
  expect((await owner.get('get-added-properties')).data).toMatchObject([data]);
});

test('only moderators review', async () => {
  const { owner, path } = await submitted();
  expect((await owner.post(`${path}/approve`)).status).toBe(403);
  expect((await owner.get('admin/properties')).status).toBe(403);
  expect((await moderator.post('admin/properties/99999/approve')).status).toBe(404);
});
