import { expect, openAs, test } from '../../harness/test.ts';
import { meet } from './steps.ts';

const FAKE_MICROPHONE = ['--use-fake-device-for-media-stream', '--use-fake-ui-for-media-stream'];

test('a voice note is recorded, sent and played', async ({
  site,
  playwright,
  launchOptions,
  consoleWatch,
  page: listener,
}) => {
  const { owner, buyer, ask, buyerThread, ownerThread } = await meet(site, 'Soft Spoken');
  await ask('Hello');
  await openAs(listener, owner, ownerThread);

  // A browser of its own, since other launch options would cost the worker a new site.
  const args = [...(launchOptions.args ?? []), ...FAKE_MICROPHONE];
  const browser = await playwright.chromium.launch({ ...launchOptions, args });
  try {
    const page = await browser.newPage();
    consoleWatch.watch(page);
    await openAs(page, buyer, site.url + buyerThread);
    await page.getByRole('button', { name: 'Record a voice note' }).click();
    await page.getByRole('button', { name: 'Discard the recording' }).click();
    await page.getByRole('button', { name: 'Record a voice note' }).click();
    await expect(page.getByRole('timer')).toHaveText(/Recording 0:(?!0[01])/);
    await page.getByRole('button', { name: 'Stop recording' }).click();
    await expect(page.getByRole('button', { name: 'Remove Voice note' })).toHaveCount(1);
    await page.getByRole('button', { name: 'Send', exact: true }).click();

    await listener.getByRole('button', { name: 'Play voice note' }).click();
    await expect(listener.locator('audio')).toHaveJSProperty('ended', true);
    expect(await listener.locator('audio').evaluate((audio) => audio.currentTime)).toBeGreaterThan(
      0,
    );
  } finally {
    await browser.close();
  }
});
