import {
  demoAccount,
  expect,
  expectAccessible,
  open,
  openAs,
  photo,
  test,
} from '../../harness/test.ts';
import { goToStep, manage, review } from './owners.ts';
import { addPhoto, continueTo, field, rowOf } from './post-property.ts';

test('a project outlasts mishaps in its form, two tabs and review, and is deleted', async ({
  page,
  context,
  site,
  consoleWatch,
}) => {
  consoleWatch.allow(/status of (400|401|409)|ERR_INTERNET_DISCONNECTED/);
  const title = 'Harbour Yards';
  let agent = await demoAccount(site, 'agent');
  const saved = async () => (await agent.get('get-added-projects', { search: title })).data[0];
  const submit = page.getByRole('button', { name: 'Submit listing' });
  await openAs(page, agent, '/user/add-project');

  await test.step('the pin fills in the place, and a plan must be whole before the next', async () => {
    await page.getByRole('radio', { name: 'Apartment' }).check();
    await continueTo(page, 'Details');
    await field(page, 'Title').fill(title);
    await page.getByRole('button', { name: 'Continue' }).click();
    await expect(field(page, 'Description')).toHaveAccessibleDescription(
      'Description is required.',
    );
    await field(page, 'Description').fill('Forty flats beside the water.');
    await continueTo(page, 'Location');
    await field(page, 'Latitude').fill('47.61');
    await field(page, 'Longitude').fill('-122.33');
    await page.getByRole('button', { name: 'Put the pin at the centre' }).click();
    await expect(field(page, 'City')).toHaveValue('Seattle');

    await continueTo(page, 'Floor plans');
    await page.getByRole('button', { name: 'Add a floor plan' }).click();
    await page.getByRole('button', { name: 'Add a floor plan' }).click();
    await expect(page.getByText('Give each plan a name and a drawing')).toBeVisible();
    await field(page, 'Plan name').fill('Ground floor');
    await field(page, 'Drawing').setInputFiles(await photo('plan.jpg'));
    await expect(page.getByRole('group', { name: 'Plan 1' }).locator('img')).toBeVisible();
    await continueTo(page, 'Media');
  });

  await test.step('a refused photo says why, and one sent offline arrives later', async () => {
    await addPhoto(page, 'front.jpg');
    await field(page, 'Photos').setInputFiles(await photo('tiny.jpg', 50, 50));
    await expect(page.getByText('tiny.jpg is 50 × 50 pixels')).toBeVisible();
    await page.getByRole('button', { name: 'Remove tiny.jpg' }).click();
    await context.setOffline(true);
    await field(page, 'Photos').setInputFiles(await photo('roof.jpg'));
    await expect(page.getByRole('button', { name: 'Retry' })).toBeVisible();
    await context.setOffline(false);
    await expect(page.getByRole('img', { name: 'roof.jpg' })).toBeVisible();
    await page.getByRole('button', { name: 'Make roof.jpg the cover' }).click();
    await expectAccessible(page);
  });
  const cover = await page.getByRole('img', { name: 'roof.jpg' }).getAttribute('src');

  await test.step('the draft survives an expired session and a reload', async () => {
    await continueTo(page, 'Search engines');
    await field(page, 'Meta description').fill('Too short.');
    await expect(page.getByText('This has 10 characters')).toBeVisible();
    await agent.post('before-logout');
    await submit.click();
    await expect(page).toHaveURL(/\/login/);
    agent = await demoAccount(site, 'agent');
    await openAs(page, agent, '/user/add-project');
    await expect(field(page, 'Meta description')).toHaveValue('Too short.');
    await submit.click();
    await expect(rowOf(page, title)).toContainText('Pending review');
  });
  const project = await saved();
  expect(cover).toContain(project.image);
  expect(project).toMatchObject({
    city: 'Seattle',
    gallary_images: [{}],
    plans: [{ title: 'Ground floor' }],
  });

  await test.step('an edit from an older tab is stopped', async () => {
    const other = await context.newPage();
    for (const [tab, text] of [
      [other, 'First tab.'],
      [page, 'Second tab.'],
    ] as const) {
      await open(tab, `/user/edit-project/${project.slug_id}`);
      await goToStep(tab, 'Details');
      await field(tab, 'Description').fill(text);
    }
    await other.getByRole('button', { name: 'Save changes' }).click();
    await expect(rowOf(other, title)).toBeVisible();
    await other.close();
    await page.getByRole('button', { name: 'Save changes' }).click();
    await expect(page.getByText('changed somewhere else')).toBeVisible();
    expect((await saved()).description).toBe('First tab.');
    await page.getByRole('button', { name: 'Save mine over it' }).click();
    await expect(rowOf(page, title)).toBeVisible();
    expect((await saved()).description).toBe('Second tab.');
  });

  await review(site, 'projects', project.id);
  await rowOf(page, title).getByRole('link', { name: title }).click();
  await expect(page.getByRole('heading', { name: 'Ground floor' })).toBeVisible();
  await page.getByRole('button', { name: 'Make inactive' }).click();
  await expect(page.getByText('The public cannot see this listing now.')).toBeVisible();
  await page.getByRole('link', { name: 'My projects' }).last().click();
  await manage(page, title, 'Delete', { confirm: true });
  await expect(rowOf(page, title)).toHaveCount(0);
});
