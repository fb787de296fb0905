import { MEMBER_PASSWORD } from '../../harness/api-client.ts';
import { demoAccount, expect, expectAccessible, open, photo, test } from '../../harness/test.ts';

const SEARCH = '/properties-on-map?area=-50,10,-50,12,-48,10&max_price=400000';

test('a visitor saves a drawn area, hears of a match and a cut, and unsubscribes', async ({
  page,
  site,
  newVisitor,
}) => {
  const member = await site.api.register();
  const [agent, admin] = [await demoAccount(site, 'agent'), await demoAccount(site, 'admin')];
  const button = (name: string) => page.getByRole('button', { name, exact: true });

  await open(page, SEARCH);
  await button('Save search').click();
  await page.getByLabel('Email').fill(member.user.email);
  await page.getByLabel('Password', { exact: true }).fill(MEMBER_PASSWORD);
  await page.keyboard.press('Enter');
  const dialog = page.getByRole('dialog');
  await expect(dialog).toContainText('Drawn area');
  await dialog.getByLabel('Name').fill('Far <south>');
  await expectAccessible(page);
  await button('Save').click();
  await dialog.getByRole('link', { name: 'See your saved searches' }).click();
  await expect(page.getByRole('heading', { name: 'Far <south>' })).toBeVisible();

  const picture = await photo();
  const posted = await agent.submit('post_property', {
    title: 'Island cabin',
    description: 'Quiet.',
    category_id: 1,
    property_type: 0,
    price: 350_000,
    address: '1 Shore Road',
    city: 'Southhaven',
    state: 'South',
    country: 'Norway',
    latitude: -49.5,
    longitude: 10.5,
    title_image: new File([picture.buffer], picture.name),
  });
  const { id } = [posted.data].flat()[0];
  await admin.post(`admin/properties/${id}/approve`);
  await expect(page.locator('[data-toasts]')).toContainText('A new listing for "Far <south>"');
  const latest = page.getByRole('list', { name: 'Latest matches' });
  await expect(latest).toContainText('Island cabin');

  const edited = await agent.post('update_post_property', { id, action_type: 0, price: 320_000 });
  if ([edited.data].flat()[0].request_status === 'pending')
    await admin.post(`admin/properties/${id}/approve`);
  await expect(latest).toContainText('$320,000 $350,000');
  await expectAccessible(page);

  await page.getByRole('link', { name: 'Notifications: 2 unread' }).click();
  await page.getByRole('link', { name: 'A price cut for "Far <south>"' }).click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Island cabin');
  await page.getByRole('link', { name: 'Notifications: 1 unread' }).click();
  await button('Mark all as read').click();
  await expect(button('Mark as read')).toHaveCount(0);

  const newestMail = async () => (await site.api.get('outbox', { to: member.user.email })).data[0];
  await expect.poll(newestMail).toMatchObject({ subject: 'A price cut for "Far <south>"' });
  const frequency = async () => (await member.get('saved-searches')).data[0].frequency;
  const reader = await newVisitor();
  await open(reader, /\/unsubscribe\S+/.exec((await newestMail()).text)[0]);
  await expect(reader.getByText('alerts for “Far <south>”')).toBeVisible();
  expect(await frequency()).toBe('instant');
  await reader.getByRole('button', { name: 'Unsubscribe' }).click();
  await expect(reader.getByRole('heading', { name: 'You are unsubscribed' })).toBeVisible();
  expect(await frequency()).toBe('off');

  await open(page, '/user/saved-searches');
  await button('Edit').click();
  await dialog.getByLabel('Daily').check();
  await button('Save').click();
  await expect(page.getByText('Daily alerts')).toBeVisible();
  await expect(page.getByRole('link', { name: 'See results' })).toHaveAttribute('href', SEARCH);
  await button('Delete search').click();
  await dialog.getByRole('button', { name: 'Delete search' }).click();
  await expect(page.getByText('No saved searches yet')).toBeVisible();
  await agent.post('delete_property', { id });
});
