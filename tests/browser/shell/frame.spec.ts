import {
  demoAccount,
  expect,
  expectAccessible,
  open,
  openAs,
  photo,
  test,
} from '../../harness/test.ts';
import { heading, PAGES } from './steps.ts';

test('public pages are readable without JavaScript, under a strict policy', async ({
  newVisitor,
  site,
}) => {
  const page = await newVisitor({ javaScriptEnabled: false });
  const response = await page.goto(site.url);
  const policy = response.headers()['content-security-policy'];
  expect(policy).toMatch(/script-src 'self'(;| https)/);
  expect(policy).not.toContain('unsafe-eval');
  expect(await page.locator('script:not([src], [type$="json"])').count()).toBe(0);

  await page.getByRole('banner').getByRole('link', { name: 'Buy' }).click();
  await page.getByRole('main').locator('a[href^="/properties-details/"]').first().click();
  await expect(heading(page)).not.toBeEmpty();
  await expect(page.getByRole('main')).toContainText(/\$[\d,]+/);
});

test('unknown pages answer 404, and each page has one address', async ({
  page,
  request,
  consoleWatch,
}) => {
  for (const path of [
    '/nowhere',
    '/properties-details/nothing',
    '/es/nowhere',
    '/user/nothing',
    '/api/nothing',
  ]) {
    expect((await request.get(path)).status(), path).toBe(404);
  }
  for (const [path, tidy] of [
    ['/en/login?a=1', '/login?a=1'],
    ['/login/', '/login'],
    ['/en//elsewhere.localhost', '/elsewhere.localhost'],
  ]) {
    expect((await request.get(path, { maxRedirects: 0 })).headers().location).toBe(tidy);
  }
  consoleWatch.allow(/404/);
  await open(page, '/nowhere');
  await expect(page).toHaveTitle('Page not found · Terrace');
  await expectAccessible(page);
});

test('no page from the server holds private data', async ({ request, site }) => {
  const { token, user } = await demoAccount(site, 'buyer');
  const response = await request.get(PAGES.account.path, {
    headers: { authorization: `Bearer ${token}` },
  });
  expect(await response.text()).not.toContain(user.email);
});

test("the operator's settings reach the next page, and location is asked once or deferred", async ({
  page,
  site,
}) => {
  await page.addInitScript(() => {
    window.locationRequests = [];
    navigator.geolocation.getCurrentPosition = (_found, refused, options) => {
      window.locationRequests.push(options);
      refused({ code: 1 });
    };
  });
  await open(page, '/login');
  await page.getByRole('banner').getByRole('link', { name: 'Packages' }).click();
  await expect(page).toHaveURL('/subscription-plan');
  expect(await page.evaluate(() => window.locationRequests)).toEqual([
    { timeout: 10_000, enableHighAccuracy: true, maximumAge: 0 },
  ]);
  await expect(page.locator('link[rel="icon"]')).toHaveAttribute('href', /^data:image\/svg/);

  const operator = await demoAccount(site, 'admin');
  const company_name = 'Homes </title><script>& Co';
  const web_favicon = new File([(await photo('icon.jpg', 64, 64)).buffer], 'icon.jpg');
  const { data } = await operator.submit(
    'admin/settings',
    { company_name, ask_location: 'on_demand', web_favicon },
    'PATCH',
  );
  try {
    await open(page, '/login');
    await expect(page).toHaveTitle(`Sign in · ${company_name}`);
    await expect(page.locator('link[rel="icon"]')).toHaveAttribute('href', data.web_favicon);
    expect(await page.evaluate(() => window.locationRequests)).toEqual([]);
  } finally {
    await operator.send('PATCH', 'admin/settings', {
      company_name: 'Terrace',
      ask_location: 'at_start',
    });
  }
});

test('a toast closes by itself after five seconds', async ({ page, site }) => {
  await page.clock.install();
  await openAs(page, await site.api.register(), '/faqs');
  await page.getByRole('button', { name: 'Your account' }).click();
  await page.getByRole('button', { name: 'Sign out' }).click();
  const toast = page.getByText('You are signed out.');
  await expect(toast).toBeVisible();
  await page.clock.fastForward(5000);
  await expect(toast).toBeHidden({ timeout: 2000 });
});

test('the site works with damaged storage, and with none', async ({ page }) => {
  await open(page, '/login');
  for (const damaged of [
    '{"User_signup":',
    '[1]',
    '{"User_signup":{"version":1,"state":{"data":{"token":5}}},"Settings":7}',
  ]) {
    await page.evaluate((text) => localStorage.setItem('root', text), damaged);
    await open(page, '/login');
    await expect(page.getByRole('banner').getByRole('link', { name: 'Sign in' })).toBeVisible();
  }

  await page.addInitScript(() => {
    const get = () => {
      throw new DOMException('Access is denied.', 'SecurityError');
    };
    for (const name of ['localStorage', 'sessionStorage'])
      Object.defineProperty(window, name, { get });
  });
  await open(page, PAGES.account.path);
  await page.getByLabel('Email').fill('buyer@terrace.test');
  await page.getByLabel('Password', { exact: true }).fill('demo password');
  await page.keyboard.press('Enter');
  await expect(heading(page)).toHaveText(PAGES.account.heading);
});
