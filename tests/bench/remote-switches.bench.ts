import { chromium } from '@playwright/test';
import { findChromium } from '../../scripts/find-chromium.ts';
import { follow, PAGES } from '../browser/shell/steps.ts';
import type { TestSite } from '../harness/site.ts';
import { demoAccount, openAs } from '../harness/test.ts';
import { onDemoSite } from './on-demo-site.ts';

const WARM_UP = 50;
const SWITCHES = 100;
const ALLOWED_GROWTH = 0.1;

async function remoteSwitches(site: TestSite) {
  const browser = await chromium.launch({ executablePath: findChromium() });
  try {
    const page = await browser.newPage();
    const devtools = await page.context().newCDPSession(page);
    await devtools.send('Performance.enable');
    await openAs(page, await demoAccount(site, 'agent'), `${site.url}/user/chat`);

    const pages = Object.entries(PAGES);
    async function switchRemotes(count: number) {
      for (let step = 0; step < count; step++) {
        const [name, { path }] = pages[step % pages.length];
        await follow(page, path);
        // It returns no element, since a handle to one would itself keep the page alive.
        await page.waitForFunction(
          (remote) => Boolean(document.querySelector(`#outlet > [data-remote="${remote}"] h1`)),
          name,
        );
      }
      // Not `networkidle`, which the open live stream never allows.
      await page.waitForTimeout(1000);
      for (let pass = 0; pass < 3; pass++) await devtools.send('HeapProfiler.collectGarbage');
      const { metrics } = await devtools.send('Performance.getMetrics');
      const read = (metric: string) => metrics.find(({ name }) => name === metric).value;
      return {
        heap: read('JSHeapUsedSize') / 2 ** 20,
        nodes: read('Nodes'),
        listeners: read('JSEventListeners'),
      };
    }

    const before = await switchRemotes(WARM_UP);
    const after = await switchRemotes(SWITCHES);
    return {
      aim: `${SWITCHES} switches, after ${WARM_UP} to warm up, add at most ${ALLOWED_GROWTH * 100}% to the heap, nodes and listeners`,
      isMet: Object.keys(before).every(
        (metric) => after[metric] <= before[metric] * (1 + ALLOWED_GROWTH),
      ),
      figures: {
        'script heap': `${before.heap.toFixed(1)} → ${after.heap.toFixed(1)} MB`,
        'DOM nodes': `${before.nodes} → ${after.nodes}`,
        'event listeners': `${before.listeners} → ${after.listeners}`,
      },
    };
  } finally {
    await browser.close();
  }
}

export default onDemoSite(remoteSwitches);
