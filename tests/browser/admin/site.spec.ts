import { readFile } from 'node:fs/promises';
import type { Page } from '@playwright/test';
import { DEMO_PASSWORD } from '../../harness/site.ts';
import {
  test as base,
  demoAccount,
  expect,
  expectAccessible,
  open,
  openAs,
  photo,
  provideSite,
} from '../../harness/test.ts';
import { confirm, goTo, press } from './console-steps.ts';

/** These tests change the whole site, so they keep to one that other tests do not use. */
const test = base.extend({ site: [provideSite, { scope: 'worker', timeout: 180_000 }] });

const ICON = {
  name: 'icon.svg',
  mimeType: 'image/svg+xml',
  buffer: Buffer.from(
    '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 24 24"><script>alert(1)</script><circle cx="12" cy="12" r="9"/></svg>',
  ),
};

const go = (page: Page, name: string) =>
  page.getByRole('main').getByRole('link', { name, exact: true }).click();

/** Presses Save, and waits until the server has taken the change. */
async function save(page: Page, within: Pick<Page, 'getByRole'> = page) {
  const saved = page.waitForResponse(
    (reply) => reply.request().method() !== 'GET' && reply.url().includes('/api/admin/'),
  );
  await press(within, 'Save');
  expect((await saved).status()).toBe(200);
}

test('an operator reshapes the catalogue and translates it', async ({
  page,
  site,
  newVisitor,
  consoleWatch,
}) => {
  const visitor = await newVisitor();
  const dialog = page.getByRole('dialog');
  const withAmenity = async (choice: string) =>
    (
      await site.api.get('get-property-list', {
        'parameters[0][parameter_id]': 8,
        'parameters[0][values]': choice,
      })
    ).total;
  await openAs(page, await demoAccount(site, 'admin'), '/admin/parameters');

  await test.step('choices that listings hold are renamed or replaced', async () => {
    const [pools, lifts] = [await withAmenity('Pool'), await withAmenity('Elevator')];
    expect(pools * lifts).toBeGreaterThan(0);
    await press(page, 'Edit Amenities');
    await dialog.getByLabel('Choice 6').fill('Swimming pool');
    await press(dialog, 'Remove Elevator');
    await press(dialog, 'Add a choice');
    await page.keyboard.type('Lift');
    await dialog.getByLabel('Instead of “Elevator”').selectOption('Lift');
    await expectAccessible(page);
    await confirm(page, 'Save');
    expect([await withAmenity('Swimming pool'), await withAmenity('Lift')]).toEqual([pools, lifts]);
  });

  await test.step('a category is added and moved, and those in use do not just go', async () => {
    await go(page, 'Categories');
    await press(page, 'Add a category');
    await dialog.getByLabel('Name').fill('Boat');
    await dialog.getByLabel('Icon', { exact: true }).setInputFiles(ICON);
    await dialog.getByLabel('Add a parameter').selectOption('Bedrooms');
    await confirm(page, 'Save');
    await page.getByRole('button', { name: 'Move Boat up' }).focus();
    for (let moves = 0; moves < 7; moves++) await page.keyboard.press('Enter');
    await expect
      .poll(async () => (await site.api.get('get_categories')).data[0])
      .toMatchObject({ category: 'Boat', image: /webp$/, parameter_types: [{ name: 'Bedrooms' }] });
    await expectAccessible(page);

    await press(page, 'Delete Cabin');
    await expect(dialog).toContainText(/still in use.*Properties: [1-9]/);
    await dialog.getByLabel('Move them to').selectOption('Boat');
    await confirm(page, 'Move and delete');

    consoleWatch.allow(/409/);
    await go(page, 'Facilities');
    await press(page, 'Delete School');
    await press(dialog, 'Delete');
    await expect(dialog.getByRole('alert')).toHaveText(/School is still used by \d+ properties/);
    await page.keyboard.press('Escape');
  });

  await test.step('the new names are all that Spanish lacks', async () => {
    await goTo(page, 'Languages');
    await go(page, 'Edit the Español labels');
    await page.getByLabel('Part of the site').selectOption('taxonomy');
    await page.getByLabel('Show').selectOption('untranslated');
    await expect(page.getByRole('main').getByRole('textbox')).toHaveCount(3);
    await page.getByLabel('taxonomy.Boat').fill('Barco {x}');
    await expect(page.getByLabel('taxonomy.Boat')).toHaveAccessibleDescription(/no placeholders/);
    await expect(page.getByRole('button', { name: 'Save' })).toBeHidden();
    await page.getByLabel('taxonomy.Boat').fill('Barco');
    await expectAccessible(page);
    await save(page);
    await open(visitor, '/es');
    await expect(visitor.getByRole('link', { name: /^Barco/ })).toBeVisible();
    await expect(visitor.getByRole('link', { name: /^Apartamento \d/ })).toBeVisible();
  });

  await test.step('a language is added, exported, imported and removed', async () => {
    await goTo(page, 'Languages');
    await press(page, 'Add a language');
    await dialog.getByLabel('Name').fill('Français');
    await dialog.getByLabel('Code').fill('fr');
    await confirm(page, 'Save');
    await go(page, 'Edit the Français labels');
    const download = page.waitForEvent('download');
    await press(page, 'English source');
    expect(JSON.parse(await readFile(await (await download).path(), 'utf8'))).toMatchObject({
      'shell.signIn': 'Sign in',
      'catalogue.home.all': 'All',
      'admin.labels.import': 'Import',
    });
    const file = { 'catalogue.home.title': 'Trouvez votre maison', 'no.such': 'x' };
    await page.locator('input[type="file"]').setInputFiles({
      name: 'fr.json',
      mimeType: 'application/json',
      buffer: Buffer.from(JSON.stringify(file)),
    });
    await expect(page.getByText(/Skipped.*no\.such/)).toBeVisible();
    await save(page);
    await open(visitor, '/fr');
    await expect(visitor.getByRole('heading', { level: 1 })).toHaveText('Trouvez votre maison');

    await goTo(page, 'Languages');
    await expect(page.getByRole('button', { name: 'Delete English' })).toBeDisabled();
    await press(page, 'Delete Français');
    await confirm(page, 'Delete');
    expect((await fetch(`${site.url}/fr`)).status).toBe(404);
  });
});

test('what an operator writes reaches visitors', async ({ page, site, newVisitor }) => {
  const visitor = await newVisitor();
  const dialog = page.getByRole('dialog');
  const text = page.getByRole('textbox', { name: 'Text' });
  const admin = await demoAccount(site, 'admin');
  await openAs(page, admin, '/admin/articles/new');

  await test.step('an article with formatting, which outlives a reload before it is saved', async () => {
    await press(page, 'Heading');
    await page.keyboard.type('Before you <sign>\n');
    await press(page, 'Bold');
    await page.keyboard.type('Read');
    await press(page, 'Bold');
    await page.keyboard.type(' it all: ');
    await press(page, 'Link');
    await dialog.getByLabel('Address').fill('/faqs');
    await confirm(page, 'Apply');
    await press(page, 'Add a picture');
    await dialog
      .getByLabel('Picture', { exact: true })
      .setInputFiles(await photo('keys.jpg', 400, 150));
    await dialog.getByLabel('What it shows').fill('Keys');
    await confirm(page, 'Apply');

    await page.reload();
    await expect(text.getByRole('heading')).toHaveText('Before you <sign>');
    await page.getByLabel('Title').fill('Renting');
    await page.getByLabel('Summary').fill('What to check.');
    await expectAccessible(page);
    await save(page);
    await go(page, 'View on the site');
    const article = page.getByRole('article');
    await expect(article.getByRole('heading', { level: 2 })).toHaveText('Before you <sign>');
    await expect(article.locator('strong')).toHaveText('Read');
    await expect(article.getByRole('link', { name: '/faqs' })).toHaveAttribute('href', '/faqs');
    await expect(article.getByRole('img', { name: 'Keys' })).toHaveJSProperty('naturalWidth', 400);
  });

  await test.step('the terms, a question and the home page', async () => {
    await open(page, '/admin/pages/terms-and-condition');
    await text.fill('Be kind.');
    await save(page);
    await open(visitor, '/terms-and-condition');
    await expect(visitor.getByRole('main')).toContainText('Be kind.');

    await go(page, 'Verification form');
    await press(page, 'Add a question');
    await dialog.getByLabel('Question').fill('Region');
    await dialog.getByLabel('Type of answer').selectOption('dropdown');
    await dialog.getByLabel('Choice 1').fill('North');
    await confirm(page, 'Save');
    const { data: questions } = await admin.get('get-agent-verification-form-fields');
    expect(questions.at(-1)).toMatchObject({ name: 'Region', options: ['North'] });

    await go(page, 'Search engines');
    await press(page, 'Edit Home page');
    await dialog.getByLabel('Title').fill('Homes by the sea');
    await confirm(page, 'Save');

    await go(page, 'Home page');
    await press(page, 'Add a slide');
    await dialog.getByLabel('Title').fill('Open day');
    await dialog.getByLabel('Picture', { exact: true }).setInputFiles(await photo());
    await confirm(page, 'Save');
    await page.getByLabel('Your own heading: Cities').fill('Where next?');
    await page.getByRole('checkbox', { name: 'Most viewed' }).uncheck();
    await save(page);
    await open(visitor, '/');
    await expect(visitor).toHaveTitle(/Homes by the sea/);
    await expect(visitor.getByText('Open day')).toBeAttached();
    await expect(visitor.getByRole('heading', { name: 'Where next?' })).toBeVisible();
    await expect(visitor.getByRole('heading', { name: 'Most viewed' })).toBeHidden();
  });
});

test('an operator rebrands the site, converts its prices and closes it', async ({
  page,
  site,
  newVisitor,
  consoleWatch,
}) => {
  const visitor = await newVisitor();
  const dialog = page.getByRole('dialog');
  await openAs(page, await demoAccount(site, 'admin'), '/admin/settings');

  await page.getByLabel('Site name').fill('Casa');
  await page.getByLabel('Accent colour', { exact: true }).fill('#7c3aed');
  await page.getByLabel('Favicon', { exact: true }).setInputFiles(ICON);
  await save(page);
  await expectAccessible(page);
  await open(visitor, '/');
  await expect(visitor.getByRole('banner')).toContainText('Casa');
  await expect(visitor.locator('html')).toHaveCSS('--brand', '#7c3aed');
  await expect(visitor.locator('link[rel="icon"]')).toHaveAttribute('href', /webp$/);

  await go(page, 'Listings and review');
  await page.getByLabel('Publish listings without review').check();
  await page.getByLabel('Days that a listing stays up').fill('45');
  await save(page);
  const { data: before } = await site.api.get('web-settings');
  expect(before).toMatchObject({
    auto_approve_listings: true,
    listing_days: 45,
    company_name: 'Casa',
  });

  await go(page, 'Currency and region');
  await press(page, 'Change the currency');
  await dialog.getByLabel('New currency').selectOption('EUR');
  await press(dialog, 'Continue');
  await dialog.getByLabel('1 USD is worth').fill('5');
  await press(dialog, 'Preview');
  await expect(dialog.getByRole('table')).toBeVisible();
  await dialog.getByLabel('1 USD is worth').fill('0.5');
  await press(dialog, 'Preview');
  await expect(dialog.getByRole('table')).toContainText(
    `€${(before.max_price / 2).toLocaleString('en')}`,
  );
  await confirm(page, 'Convert all prices');
  await expect(page.getByLabel('Currency symbol')).toHaveValue('€');
  await open(visitor, '/search?sort=price_desc');
  await expect(visitor.getByRole('main')).toContainText(
    `€${(before.max_price / 2).toLocaleString('en')}`,
  );

  consoleWatch.allow(/503/);
  await go(page, 'Maintenance and demo');
  const maintenance = page.getByRole('region', { name: 'Maintenance', exact: true });
  await page.getByLabel('Close the site for maintenance').check();
  await page.getByLabel('What the notice says').fill('Back at noon.');
  await save(page, maintenance);
  const closed = await open(visitor, '/search');
  expect([closed?.status(), closed?.headers()['retry-after']]).toEqual([503, '600']);
  await expect(visitor.getByRole('main')).toContainText('Back at noon.');
  await expectAccessible(visitor);
  expect((await fetch(`${site.url}/readyz`)).status).toBe(200);

  await go(visitor, 'Staff sign-in');
  await visitor.getByLabel('Email').fill('admin@terrace.test');
  await visitor.getByLabel('Password').fill(DEMO_PASSWORD);
  await press(visitor.getByRole('main'), 'Sign in');
  await expect(visitor.getByRole('heading', { name: 'Browse by type' })).toBeVisible();
  await open(visitor, '/search');
  await expect(visitor.getByRole('main')).toContainText('€');
  await expect(visitor.getByText('Maintenance is on.')).toBeVisible();

  await page.getByLabel('Close the site for maintenance').uncheck();
  await save(page, maintenance);
  expect((await fetch(`${site.url}/search`)).status).toBe(200);
});
