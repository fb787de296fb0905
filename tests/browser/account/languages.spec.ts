import { expect, expectAccessible, open, openAs, photo, test } from '../../harness/test.ts';

for (const [code, direction, signIn] of [
  ['es', 'ltr', 'Iniciar sesión'],
  ['ar', 'rtl', 'تسجيل الدخول'],
]) {
  // A number, a price or a date that Node and the browser spell differently logs an error here.
  test(`pages in ${code} come translated from the server, hydrate, and fit a phone`, async ({
    page,
    site,
  }) => {
    const html = await (await fetch(`${site.url}/${code}/login`)).text();
    expect(html).toContain(`>${signIn}</h1>`);
    const [{ slug_id: slug }] = (await site.api.get('get-property-list', { limit: 1 })).data;

    await page.setViewportSize({ width: 360, height: 740 });
    for (const path of ['', `/properties-details/${slug}`, '/subscription-plan', '/login']) {
      await open(page, `/${code}${path}`);
      await expect(page.locator('html')).toHaveAttribute('dir', direction);
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
    }
    await expectAccessible(page);

    await open(page, `/${code}/subscription-plan`);
    await expect(page.locator(`link[hreflang="${code}"]`)).toHaveAttribute(
      'href',
      `${site.url}/${code}/subscription-plan`,
    );
  });
}

test("a refusal is in the page's language and keeps its specifics", async ({
  page,
  site,
  consoleWatch,
}) => {
  await openAs(page, await site.api.register(), '/es/user/profile');
  await page.getByLabel('Foto de perfil').setInputFiles(await photo('tiny.jpg', 60, 60));
  consoleWatch.allow(/400/);
  await page.getByRole('button', { name: 'Guardar perfil' }).click();
  await expect(page.getByLabel('Foto de perfil')).toHaveAccessibleDescription(
    'tiny.jpg mide 60 × 60 píxeles; debe medir al menos 120 × 120.',
  );
});
