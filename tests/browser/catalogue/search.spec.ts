import { expect, expectAccessible, open, test } from '../../harness/test.ts';

const cards = (page) => page.locator('main a[href*="/properties-details/"]');
const addresses = (page) => cards(page).evaluateAll((links) => links.map(({ href }) => href));
const button = (page, name) => page.getByRole('button', { name, exact: true });

test('a mistyped city is suggested, and a search survives paging, reload and Back', async ({
  page,
}) => {
  await open(page, '/');
  await expectAccessible(page);
  await page.getByRole('searchbox').fill('Denvr');
  await expect(page.getByRole('button', { name: /Denver, Colorado/ })).toBeVisible();
  await page.keyboard.press('ArrowDown');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Properties in Denver');

  const newest = await addresses(page);
  await page.getByLabel('Sort by').selectOption('Lowest price');
  await expect.poll(() => addresses(page)).not.toEqual(newest);
  const first = await addresses(page);
  await expectAccessible(page);
  await page.getByRole('link', { name: 'Next', exact: true }).click();
  await expect(page.getByRole('link', { name: 'Previous' })).toBeVisible();
  const second = await addresses(page);
  expect(new Set([...first, ...second]).size).toBe(38);

  await open(page, page.url());
  expect(await addresses(page)).toEqual(second);
  await page.goBack();
  await expect.poll(() => addresses(page)).toEqual(first);
  await page.goBack();
  await expect(page.getByLabel('Sort by')).toHaveValue('');
});

test('on a phone, filters are set in a sheet, and an empty result offers a wider search', async ({
  page,
}) => {
  await page.setViewportSize({ width: 360, height: 740 });
  await open(page, '/properties/city/austin');
  await button(page, 'Filters').click();
  const sheet = page.getByRole('dialog');
  await sheet.getByRole('group', { name: 'Bedrooms' }).getByLabel('3+').check();
  await sheet.getByLabel('Floor area, minimum').fill('90000');
  await sheet.getByLabel('School').check();
  await expectAccessible(page);
  await button(sheet, 'Apply').click();

  await expect(page.getByText('Nothing matches this search')).toBeVisible();
  await expectAccessible(page);
  await page.getByRole('link', { name: 'Without Floor area: From 90,000 ft²' }).click();
  await expect(cards(page).first()).toContainText(/[3-9] beds/);
  await expect(page).toHaveURL('/search?min_bedrooms=3&facility_ids=1&city=austin');
});

test('a bad value in the address is named, and can be dropped', async ({ page, consoleWatch }) => {
  consoleWatch.allow(/400/);
  expect((await open(page, '/search?city=austin&min_price=cheap')).status()).toBe(400);
  await expect(page.getByRole('alert')).toContainText('min_price: Must be a number.');
  await page.getByRole('link', { name: 'Search without it' }).click();
  await expect(cards(page)).toHaveCount(24);
});

test('searching works without scripts', async ({ newVisitor }) => {
  const page = await newVisitor({ javaScriptEnabled: false });
  await page.goto('/');
  await page.getByRole('searchbox').fill('Portland');
  await button(page, 'Search').click();
  await page.getByRole('link', { name: 'Next', exact: true }).click();
  await expect(cards(page).last()).toContainText('Portland');
});

test('a chosen location brings nearby properties to the home page', async ({ newVisitor }) => {
  const page = await newVisitor({
    permissions: ['geolocation'],
    geolocation: { latitude: 41.9, longitude: -87.65 },
  });
  await open(page, '/');
  await button(page, 'Choose a location').click();
  await page.getByLabel('Radius').selectOption('50 km');
  await expectAccessible(page);
  await button(page, 'Use my location').click();
  await page.getByRole('link', { name: 'See all: Near you' }).click();
  await expect(page.getByRole('link', { name: 'Remove filter: Within 50 km' })).toBeVisible();
  await expect(cards(page).last()).toContainText('Chicago');
});

test('the map clusters, follows moves, shows a pin and searches a radius or a drawn area', async ({
  page,
}) => {
  await open(page, '/properties-on-map');
  const map = page.getByRole('group', { name: 'Properties on a map' });
  await map.getByRole('button', { name: 'Zoom in on 38 properties' }).first().press('Enter');
  await expect(page).toHaveURL(/bounds=/);
  await expect(page.getByText('38 properties', { exact: true })).toBeVisible();

  await map
    .getByRole('button', { name: /Zoom in on \d properties/ })
    .first()
    .press('Enter');
  await map.getByRole('button', { name: /^\$/ }).first().press('Enter');
  await expect(
    page.getByRole('region', { name: 'Selected property' }).getByRole('link'),
  ).toBeVisible();
  await expectAccessible(page);
  await button(page, 'Close the preview').click();

  await button(page, 'Radius').click();
  await expect(page.getByRole('link', { name: /Remove filter: Within/ })).toBeVisible();

  await button(page, 'Draw').click();
  const { width, height } = await map.boundingBox();
  for (const [x, y] of [
    [0.1, 0.3],
    [0.8, 0.3],
    [0.5, 0.8],
  ])
    await map.click({ position: { x: x * width, y: y * height } });
  await button(page, 'Search this area').click();
  await expect(page.getByRole('link', { name: /Remove filter/ })).toHaveText(['Drawn area']);
  await expect(page).toHaveURL(/\?area=([-\d.]+,){5}[-\d.]+$/);
});
