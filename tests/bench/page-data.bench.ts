import { DEMO_PASSWORD } from '../harness/site.ts';
import { onLargeSites, withClient } from './large-site/large-site.ts';
import { largestCities } from './large-site/market.ts';
import { median } from './statistics.ts';
import { timedGet } from './timed-get.ts';

const LISTINGS = 1_000_000;
const MOST_ROWS = LISTINGS / 10;
const REPEATS = 7;

interface Plan {
  'Relation Name'?: string;
  'Actual Rows': number;
  'Actual Loops': number;
  'Rows Removed by Filter'?: number;
  Plans?: Plan[];
}

/** From tables that grow with the listings, or from their indexes. */
function rowsRead(plan: Plan): number {
  const rows = (plan['Actual Rows'] + (plan['Rows Removed by Filter'] ?? 0)) * plan['Actual Loops'];
  const own = /^(propert|price_history)/.test(plan['Relation Name'] ?? '') ? rows : 0;
  return (plan.Plans ?? []).reduce((sum, part) => sum + rowsRead(part), own);
}

export default onLargeSites(async (start) => {
  const site = await start(LISTINGS, { isRecorded: true });
  const [city] = await largestCities();
  const { token } = await site.api.signIn('admin@terrace.test', DEMO_PASSWORD);
  const { data } = await site.api.get('get-property-list', { city: city.key, property_type: 0 });
  const { id } = data.find(({ is_premium }) => !is_premium);
  const paths = [
    '/api/web-settings',
    '/api/homepage-data',
    '/api/get_categories',
    '/api/get-cities-data',
    `/api/city-suggestions?search=${city.key.slice(0, 4)}`,
    `/api/get_property?id=${id}&uncounted=1`,
    `/api/get-all-similar-properties?property_id=${id}`,
    '/api/agent-list',
    '/api/agent-properties?slug_id=owner-1',
    '/api/admin/overview?days=30',
    '/sitemap.xml',
    '/sitemaps/pages.xml',
    '/sitemaps/properties-50.xml',
    '/sitemaps/agents-1.xml',
  ];

  const figures: Record<string, string> = {};
  const counts: number[] = [];
  for (const path of paths) {
    const call = () =>
      timedGet(site.url + path, path.includes('admin') ? { authorization: `Bearer ${token}` } : {});
    const statements = await site.statementsOf(call);
    const times: number[] = [];
    while (times.length < REPEATS) times.push(await call());
    const rows = await withClient(site.databaseUrl, async (client) => {
      let sum = 0;
      for (const statement of statements) {
        const explained = await client.query(
          `explain (analyze, timing off, format json) ${statement}`,
        );
        sum += rowsRead(explained.rows[0]['QUERY PLAN'][0].Plan);
      }
      return sum;
    });
    counts.push(rows);
    figures[path] = `${median(times).toFixed(0)} ms, ${rows.toLocaleString('en')} rows`;
  }
  return {
    aim: `nothing that a page asks for reads more than ${MOST_ROWS.toLocaleString('en')} rows of a million listings`,
    isMet: counts.every((rows) => rows <= MOST_ROWS),
    figures,
  };
});
