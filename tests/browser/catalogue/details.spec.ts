import { readFile } from 'node:fs/promises';
import {
  demoAccount,
  expect,
  expectAccessible,
  open,
  openAs,
  photo,
  test,
} from '../../harness/test.ts';

const button = (page, name) => page.getByRole('button', { name, exact: true });
const houses = async (site, filters = {}) =>
  (
    await site.api.get('get-property-list', {
      city: 'atlanta',
      category_slug_id: 'house',
      ...filters,
    })
  ).data.filter(({ is_premium }) => !is_premium);
const file = async (...size) => new File([(await photo('photo.jpg', ...size)).buffer], 'photo.jpg');

test('a member looks through a property, saves it, shows interest and reports it', async ({
  page,
  site,
}) => {
  const [house] = await houses(site);
  const member = await site.api.register();
  await openAs(page, member, `/properties-details/${house.slug_id}`);
  await expect(page.getByRole('link', { name: 'Call' })).toHaveAttribute('href', /^tel:\+1/);
  await expectAccessible(page);

  await page.emulateMedia({ media: 'print' });
  await expect(page.getByText(/^Call \+1\d+$/)).toBeVisible();
  await expect(button(page, 'Print')).toBeHidden();
  await page.emulateMedia({ media: 'screen' });

  await button(page, '6 photos').click();
  await expect(page.getByRole('dialog', { name: 'Photo 1 of 6' })).toBeVisible();
  await page.keyboard.press('ArrowLeft');
  await expect(page.getByRole('dialog', { name: 'Photo 6 of 6' })).toBeVisible();
  await expectAccessible(page);
  await page.keyboard.press('Escape');

  await button(page, 'Save').click();
  await button(page, 'I am interested').click();
  await button(page, 'Report listing').click();
  await button(page, 'Send report').click();
  await expect(page.getByLabel('What is wrong?')).toHaveAccessibleDescription(
    'Choose a reason, or write your own.',
  );
  await page.getByLabel('What is wrong?').fill('The garden is missing.');
  await button(page, 'Send report').click();
  await expect(button(page, 'Reported')).toBeVisible();
  const marked = [house.id];
  await expect
    .poll(async () => (await member.get('property-marks')).data)
    .toEqual({ favourites: marked, interests: marked, reports: marked });

  await open(page, '/user/favorites-properties');
  await expect(button(page, `Save ${house.title}`)).toHaveAttribute('aria-pressed', 'true');
  await expectAccessible(page);
  await button(page, `Save ${house.title}`).click();
  await expect(page.getByText('No favourites yet')).toBeVisible();
});

test("an owner's markup stays text, and their 360° view opens", async ({
  page,
  site,
  consoleWatch,
}) => {
  consoleWatch.allow(/WebGL|GL Driver/);
  const title = '</script><img src=x onerror=alert(1)> & "villa"';
  const [agent, admin] = [await demoAccount(site, 'agent'), await demoAccount(site, 'admin')];
  const place = { city: 'Suva', state: 'Central', country: 'Fiji' };
  const offer = {
    category_id: 1,
    property_type: 0,
    price: 25_000_000_000,
    video_link: 'https://videos.example/tour',
  };
  const pictures = { title_image: await file(), three_d_image: await file(2048, 1024) };
  const [{ id, slug_id }] = (
    await agent.submit('post_property', {
      title,
      description: title,
      ...place,
      ...offer,
      ...pictures,
    })
  ).data;
  await admin.post(`admin/properties/${id}/approve`);

  await open(page, `/properties-details/${slug_id}`);
  await expect(page.getByRole('heading', { level: 1 })).toHaveText(title);
  await expect(page.getByText('$25,000,000,000')).toBeVisible();
  expect(
    JSON.parse(await page.locator('script[type="application/ld+json"]').textContent()),
  ).toMatchObject({
    name: title,
    offers: { price: offer.price, priceCurrency: 'USD' },
  });
  await expect(page.locator('link[rel=canonical]')).toHaveAttribute('href', page.url());
  await expect(page.getByRole('link', { name: 'Video' })).toHaveAttribute('href', offer.video_link);
  await button(page, '360° view').click();
  // A browser without WebGL gets the flat picture.
  await expect(page.getByRole('dialog').locator('canvas, img').first()).toBeVisible();
  await page.keyboard.press('Escape');
  await expect(page.getByRole('dialog')).toBeHidden();
  await agent.post('delete_property', { id });
});

test('what is locked is not in the page until a package opens it', async ({
  page,
  site,
  consoleWatch,
}) => {
  consoleWatch.allow(/403/);
  const agent = await demoAccount(site, 'agent');
  const [premium] = (await agent.get('get_property', { get_all_premium_properties: 1 })).data;
  const response = await open(page, `/properties-details/${premium.slug_id}`);
  expect(await response.text()).not.toContain(premium.address);
  await expect(page.getByRole('link', { name: 'See packages' })).toBeVisible();
  await expectAccessible(page);
  expect(
    await (await page.request.get('/project-details/the-larkspur-denver')).text(),
  ).not.toContain('roof terrace');

  await openAs(page, agent, `/properties-details/${premium.slug_id}`);
  await expect(page.getByText(premium.address)).toBeVisible();
  await page.getByRole('link', { name: 'Projects', exact: true }).first().click();
  await page.getByLabel('Stage').selectOption('Upcoming');
  await expect(page.getByRole('link', { name: /Pecan Yard/ })).toBeHidden();
  await expectAccessible(page);
  await page.getByRole('link', { name: /The Larkspur/ }).click();
  await expect(page.getByRole('link', { name: 'Two bedrooms' })).toBeVisible();
  await expectAccessible(page);
});

test('properties are compared at an address that can be shared', async ({
  page,
  site,
  newVisitor,
}) => {
  const [first, second] = await houses(site);
  await open(page, '/search?city=atlanta&category_slug_id=house');
  for (const index of [0, 1])
    await page
      .getByRole('button', { name: /^Compare / })
      .nth(index)
      .click();
  await page.getByRole('link', { name: 'Compare 2 of 4' }).click();
  await expect(page).toHaveURL(`/compare-properties?ids=${first.id},${second.id}`);

  const friend = await newVisitor({ viewport: { width: 360, height: 740 }, colorScheme: 'dark' });
  await open(friend, page.url());
  await expect(friend.getByRole('rowheader', { name: 'Price Differs' })).toBeVisible();
  await expect(friend.getByRole('row', { name: 'Type House House' })).toBeVisible();
  await expectAccessible(friend);
  await friend.getByLabel('Show only differences').check();
  await expect(friend.getByRole('row', { name: 'Type House House' })).toBeHidden();
});

test('the mortgage calculator answers anybody, and gives the entitled a table to download', async ({
  page,
  site,
  consoleWatch,
}) => {
  consoleWatch.allow(/400/);
  await open(page, '/mortgage-calculator?loan_amount=250000');
  await page.getByLabel('Yearly interest rate').fill('-5');
  await button(page, 'Calculate').click();
  await expect(page.getByLabel('Yearly interest rate')).toHaveAccessibleDescription(
    'Must be at least 0.',
  );
  await page.getByLabel('Yearly interest rate').fill('5');
  await button(page, 'Calculate').click();
  await expect(page.getByText('$1,073.64')).toBeVisible();
  await expect(page.getByText('$186,511.57')).toBeVisible();
  await expect(page.getByRole('link', { name: 'See packages' })).toBeVisible();

  await openAs(page, await demoAccount(site, 'agent'), page.url());
  await button(page, 'Year 30').click();
  await expect(page.getByRole('row').last()).toHaveText(/^Month 12.*\$0\.00$/);
  await expectAccessible(page);
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    button(page, 'Download CSV').click(),
  ]);
  const lines = (await readFile(await download.path(), 'utf8')).trim().split('\r\n');
  expect([lines.length, lines[1]]).toEqual([361, '1,1,240.31,833.33,199759.69']);
});
