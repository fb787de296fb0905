import { existsSync, readFileSync } from 'node:fs';
import { readdir, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { onLargeSites } from './large-site/large-site.ts';
import { largestCities, seededRandom, skewed } from './large-site/market.ts';
import { addressesOn, drawSearches } from './large-site/searches.ts';
import { median } from './statistics.ts';
import { timedGet } from './timed-get.ts';

const SECONDS = Number(process.env.BENCH_BROWSING_SECONDS ?? 60);
const WINDOWS = 6;
const VISITORS = 6;
const LIMIT_MB = 600;
const ALLOWED_GROWTH = 0.1;

/** Of a process and all that it has started. RSS counts shared pages in each, PSS once in all. */
function memoryOf(pid: number) {
  const children = readFileSync(`/proc/${pid}/task/${pid}/children`, 'utf8').match(/\d+/g) ?? [];
  const rollups = [pid, ...children].map((id) => readFileSync(`/proc/${id}/smaps_rollup`, 'utf8'));
  const megabytes = (field: string, texts = rollups) =>
    texts.reduce(
      (sum, text) => sum + Number(new RegExp(`^${field}: +(\\d+)`, 'm').exec(text)[1]) / 1024,
      0,
    );
  return {
    rss: megabytes('Rss'),
    pss: megabytes('Pss'),
    server: megabytes('Rss', rollups.slice(0, 1)),
    processes: rollups.length,
  };
}

/** So that pictures are resized in this run too, when its data is kept from an earlier one. */
async function forgetSizes(dataFolder: string) {
  for (const file of await readdir(dataFolder, { recursive: true }))
    if (/images\/\w+\/\d+\.webp$/.test(file)) await rm(join(dataFolder, file));
}

export default onLargeSites(async (start) => {
  if (!existsSync('/proc/self/smaps_rollup'))
    throw new Error("This benchmark needs Linux's /proc.");
  const site = await start(1_000_000);
  await forgetSizes(site.dataFolder);
  const cities = await largestCities();
  const maps = await addressesOn(site.url, drawSearches('map', 100, cities));
  const random = seededRandom(7);
  const anyOf = <Item>(items: Item[]) => items[Math.floor(random() * items.length)];
  let requests = 0;

  // All the visitors have one address, and geocoding has a rate limit of its own.
  let nextGeocoding = 0;
  function geocodingOf({ key, latitude, longitude }) {
    nextGeocoding = Date.now() + 3000;
    return [
      `/api/geocode?search=${key}`,
      `/api/reverse-geocode?latitude=${latitude}&longitude=${longitude}`,
    ];
  }

  /** Most addresses are new, so the page cache fills and most pages are rendered. */
  async function visit() {
    const city = cities[skewed(random(), cities.length)];
    const language = anyOf(['', '', '/es', '/ar']);
    const listed = `/api/get-property-list?city=${city.key}&max_price=${Math.ceil(2000 + random() * 1e6)}`;
    const { data } = await (await fetch(site.url + listed)).json();
    const open = data.filter((card) => !card.is_premium).slice(0, 2);
    const paths = [
      language || '/',
      `${language}/properties/city/${city.key}`,
      `${language}/search?${listed.split('?')[1]}`,
      language + anyOf(['/all-agents', '/articles', '/subscription-plan', '/login']),
      anyOf(maps),
      ...(Date.now() >= nextGeocoding ? geocodingOf(city) : []),
      ...open.map((card) => `${language}/properties-details/${card.slug_id}`),
      ...open.map((card) => `${new URL(card.title_image).pathname}?w=${anyOf([480, 800])}`),
    ];
    for (const path of paths) await timedGet(site.url + path);
    requests += paths.length + 1;
  }

  const samples: ReturnType<typeof memoryOf>[] = [];
  const sampling = setInterval(() => samples.push(memoryOf(site.pid())), 500);
  const end = Date.now() + SECONDS * 1000;
  const browse = async () => {
    while (Date.now() < end) await visit();
  };
  await Promise.all(Array.from({ length: VISITORS }, browse)).finally(() =>
    clearInterval(sampling),
  );

  const size = Math.floor(samples.length / WINDOWS);
  const medians = (part: keyof (typeof samples)[number]) =>
    Array.from({ length: WINDOWS }, (_, index) =>
      Math.round(
        median(samples.slice(index * size, (index + 1) * size).map((sample) => sample[part])),
      ),
    );
  const peak = (part: 'rss' | 'pss') =>
    Math.round(Math.max(...samples.map((sample) => sample[part])));
  const rss = medians('rss');
  return {
    aim: `RSS of the server and its renderers stays under ${LIMIT_MB} MB, and grows at most ${ALLOWED_GROWTH * 100}% after the first half`,
    isMet: peak('rss') < LIMIT_MB && rss.at(-1) <= rss[WINDOWS / 2 - 1] * (1 + ALLOWED_GROWTH),
    figures: {
      requests: `${requests} in ${SECONDS} s`,
      processes: samples.at(-1).processes,
      [`RSS, median MB per ${SECONDS / WINDOWS} s`]: `${rss.join(', ')}; peak ${peak('rss')}`,
      'of which the server': medians('server').join(', '),
      PSS: `${medians('pss').join(', ')}; peak ${peak('pss')}`,
    },
  };
});
