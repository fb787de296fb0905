import { demoAccount, expect, expectAccessible, open, openAs, test } from '../../harness/test.ts';
import { goToStep, manage, review } from './owners.ts';
import { field, postProperty, rowOf } from './post-property.ts';

test('a property is posted, rejected, mended, approved, promoted, sold and deleted', async ({
  page,
  site,
}) => {
  const title = 'Haus am See 湖畔';
  const agent = await demoAccount(site, 'agent');
  const saved = async () => (await agent.get('get-added-properties', { search: title })).data[0];
  const row = rowOf(page, title);
  await openAs(page, agent, '/user/add-property');
  await postProperty(page, { title, city: 'Kirkland', price: '150.000' });
  const { id, slug_id: slug } = await saved();

  await review(site, 'properties', id, { reason: 'Say which lake.' });
  await open(page, '/user/properties');
  await expect(row).toContainText('Not approved: Say which lake.');
  await row.getByRole('link', { name: 'Edit' }).click();
  await goToStep(page, 'Details');
  const accountPages = page.getByRole('navigation', { name: 'Account pages' });
  await expect(accountPages.locator('a[aria-current]')).toHaveText('My properties');
  await field(page, 'Description').fill('On the shore of Lake Washington.');
  await page.getByRole('button', { name: 'Save changes' }).click();
  await expect(row).toContainText('Pending review');
  expect(await saved()).toMatchObject({ price: 150_000, slug_id: slug });

  await review(site, 'properties', id);
  const buyer = await demoAccount(site, 'buyer');
  await buyer.post('interested_users', { property_id: id, type: 1 });
  await row.getByRole('link', { name: title }).click();
  await expect(page.getByText('On the shore of Lake Washington.')).toBeVisible();
  await expectAccessible(page);
  await page.getByRole('link', { name: 'Interested people' }).click();
  await expect(page.getByRole('link', { name: 'buyer@terrace.test' })).toBeVisible();
  await expectAccessible(page);

  const tab = (name) => page.getByRole('link', { name, exact: true }).first().click();
  await tab('Dashboard');
  await page.getByRole('button', { name: /^Enquiries [1-9]/ }).click();
  await expectAccessible(page);

  await tab('My properties');
  await manage(page, title, 'Promote', { confirm: true });
  await review(site, 'advertisements', (await agent.get('get-featured-data')).data[0].id);
  await tab('Advertisements');
  await expect(row).toContainText(/Running.*From .* to /);

  await tab('My properties');
  await manage(page, title, 'Mark as sold');
  await expect(row).toContainText('Sold');
  await manage(page, title, 'For sale again');
  await expect(row).not.toContainText('Sold');
  await manage(page, title, 'Make inactive');
  await expect(row).toContainText('Inactive');
  await expectAccessible(page);
  await manage(page, title, 'Delete', { confirm: true });
  await expect(row).toHaveCount(0);
  expect(await saved()).toBeUndefined();
});

test('gates come before the form, and each leads to the page that opens it', async ({
  page,
  site,
}) => {
  await openAs(page, await site.api.register(), '/user/add-property');
  const back = '?next=%2Fuser%2Fadd-property';
  await expect(page.getByRole('link', { name: 'Complete profile' })).toHaveAttribute(
    'href',
    `/user/profile${back}`,
  );
  await expect(page.getByRole('link', { name: 'Choose a package' })).toHaveAttribute(
    'href',
    `/subscription-plan${back}`,
  );
  await expect(page.getByRole('button', { name: 'Continue' })).toHaveCount(0);
});
