import { expect, expectAccessible, open, openAs, test } from '../../harness/test.ts';

test.use({ viewport: { width: 360, height: 740 }, colorScheme: 'dark' });

test('agents, guides and the pages in the footer can be read', async ({ page }) => {
  await open(page, '/all-agents');
  await expectAccessible(page);
  const footer = page.getByRole('contentinfo');
  for (const [area, link, heading] of [
    [page, /Devon Okafor/, 'Devon Okafor'],
    [footer, 'Guides', 'Guides and advice'],
    [page, /Choosing a neighborhood/, 'Choosing a neighborhood'],
    [footer, 'FAQs', 'Common questions'],
    [footer, 'About us', 'About us'],
    [footer, 'Privacy policy', 'Privacy policy'],
    [footer, 'Terms and conditions', 'Terms and conditions'],
  ]) {
    await area.getByRole('link', { name: link }).click();
    await expect(page.getByRole('heading', { level: 1 })).toHaveText(heading);
    await expectAccessible(page);
  }
});

test('what does not exist answers 404', async ({ request }) => {
  const bases = [
    'properties-details',
    'project-details',
    'agent-details',
    'article-details',
    'properties/city',
    'properties/categories',
  ];
  for (const base of bases)
    expect([base, (await request.get(`/${base}/no-such-thing`)).status()]).toEqual([base, 404]);
});

test('the contact form keeps what was typed until it is complete', async ({ page }) => {
  await open(page, '/contact-us');
  await page.getByLabel('First name').fill('Ana');
  await page.getByLabel('Email').fill('ana@example.test');
  await page.getByLabel('Message').fill('Hello');
  await page.getByRole('button', { name: 'Send message' }).click();
  await expect(page.getByLabel('Subject')).toHaveAccessibleDescription('Subject is required.');
  await expectAccessible(page);
  await page.getByLabel('Subject').fill('A question');
  await page.keyboard.press('Enter');
  await expect(page.getByText('Thank you for writing')).toBeVisible();
  await expect(page.getByRole('heading', { level: 1 })).toBeFocused();
});

test('preferences bring recommendations that say why', async ({ page, site }) => {
  await openAs(page, await site.api.register(), '/user/personalize-feed');
  await page.getByLabel('City').fill('Nashville');
  await page.getByLabel('Villa').check();
  await page.getByRole('button', { name: 'Save preferences' }).click();
  await expect(
    page.getByRole('link', { name: /Nashville.*Matches your city and property type/ }).first(),
  ).toBeVisible();
  await expectAccessible(page);
  await page.getByRole('button', { name: 'Clear preferences' }).click();
  await expect(page.getByText('No recommendations yet')).toBeVisible();
  await expect(page.getByLabel('City')).toHaveValue('');
});
