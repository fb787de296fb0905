import { type Browser, chromium, type Page } from '@playwright/test';
import { findChromium } from '../../scripts/find-chromium.ts';
import type { TestSite } from '../harness/site.ts';
import { demoAccount, open, openAs } from '../harness/test.ts';
import { onDemoSite } from './on-demo-site.ts';
import { readVitals, slowPhone } from './slow-phone.ts';
import { median } from './statistics.ts';

const LOADS = 5;
const AIMS = { ratio: 1.15, earlyKb: 120, shift: 0.01, interactionMs: 200 };

/** Long enough for whatever follows the start: slot fills, and a member's own data. */
const SETTLE_MS = 2000;

const INTERACTIONS: Record<string, (page: Page) => Promise<void>> = {
  async home(page) {
    await page.locator('input[name="search"]').pressSequentially('Aus', { delay: 300 });
    await page.keyboard.press('Escape');
    await page
      .getByRole('button', { name: /^Save (?!search|this)/ })
      .first()
      .click();
  },
  async search(page) {
    await page
      .getByRole('button', { name: /^Save (?!search|this)/ })
      .first()
      .click();
    await page.getByRole('button', { name: /^Filters/ }).click();
    await page.getByRole('dialog').waitFor();
    await page.keyboard.press('Escape');
    await page.locator('a[href^="/properties-details/"]').first().click();
  },
  async detail(page) {
    await page.locator('a:has(img[fetchpriority="high"])').click();
    await page.getByRole('dialog').waitFor();
    await page.keyboard.press('ArrowRight');
    await page.keyboard.press('Escape');
  },
};

async function visit(page: Page, act: (page: Page) => Promise<unknown>) {
  await act(page);
  await page.waitForTimeout(SETTLE_MS);
  return readVitals(page).finally(() => page.context().close());
}

async function measure(browser: Browser, site: TestSite, name: string, address: string) {
  const visits = { blocked: [], visitor: [] };
  // The first load makes the pictures' sizes, and is not counted.
  await visit(await slowPhone(browser), (page) => open(page, address));
  for (let load = 0; load < LOADS; load++) {
    const withoutScripts = await slowPhone(browser, { blocksScripts: true });
    visits.blocked.push(await visit(withoutScripts, (page) => page.goto(address)));
    visits.visitor.push(await visit(await slowPhone(browser), (page) => open(page, address)));
  }
  const buyer = await demoAccount(site, 'buyer');
  const member = await visit(await slowPhone(browser), (page) => openAs(page, buyer, address));
  const active = await visit(await slowPhone(browser), async (page) => {
    await openAs(page, buyer, address);
    await page.waitForTimeout(SETTLE_MS);
    await INTERACTIONS[name](page);
  });

  const blockedLcp = median(visits.blocked.map(({ lcp }) => lcp));
  const lcp = median(visits.visitor.map((vitals) => vitals.lcp));
  return {
    lcp,
    blockedLcp,
    ratio: lcp / blockedLcp,
    earlyKb: median(visits.blocked.map(({ earlyKb }) => earlyKb)),
    shift: Math.max(...[...visits.visitor, member].map(({ shift }) => shift)),
    interactionMs: active.slowestInteraction,
  };
}

export default onDemoSite(async (site) => {
  const { data } = await site.api.get('get-property-list', { limit: 30 });
  const { slug_id: slug } = data.find(({ is_premium }) => !is_premium);
  const paths = { home: '/', search: '/search', detail: `/properties-details/${slug}` };
  const browser = await chromium.launch({
    executablePath: findChromium(),
    args: ['--disable-gpu'],
  });
  const figures = {};
  let isMet = true;
  try {
    for (const [name, path] of Object.entries(paths)) {
      const found = await measure(browser, site, name, site.url + path);
      isMet &&= Object.entries(AIMS).every(([figure, most]) => found[figure] <= most);
      figures[name] = [
        `LCP ${Math.round(found.lcp)} ms against ${Math.round(found.blockedLcp)} (${found.ratio.toFixed(2)}×)`,
        `${Math.round(found.earlyKb)} kB up to the picture`,
        `CLS ${found.shift.toFixed(4)}`,
        `slowest interaction ${found.interactionMs} ms`,
      ].join('; ');
    }
  } finally {
    await browser.close();
  }
  const aim = `LCP within ${AIMS.ratio}× of the page without scripts, ${AIMS.earlyKb} kB up to its picture, CLS ${AIMS.shift}, interactions ${AIMS.interactionMs} ms`;
  return { aim, isMet, figures };
});
