import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type { TestSite } from '../harness/site.ts';
import { demoAccount } from '../harness/test.ts';
import { onDemoSite } from './on-demo-site.ts';

const ROWS = 20_000;
const SEARCHES_EACH = 30;
const PATIENCE_MS = 600_000;

const town = (index: number) => `Town ${index % 100}`;

async function secondsUntil(isDone: () => Promise<boolean>) {
  const start = performance.now();
  while (!(await isDone()) && performance.now() - start < PATIENCE_MS) await sleep(100);
  return ((performance.now() - start) / 1000).toFixed(1);
}

async function savedSearches(site: TestSite) {
  const save = (member, filters: object) =>
    member.post('saved-searches', { name: 'Search', path: '/search', filters });
  const watcher = await site.api.register();
  await save(watcher, {});
  const others = [await demoAccount(site, 'buyer'), await demoAccount(site, 'admin')];
  while (others.length < 5) others.push(await site.api.register());
  for (const [place, member] of others.entries()) {
    for (let index = 0; index < SEARCHES_EACH; index++)
      await save(member, { city: town(place * SEARCHES_EACH + index), max_price: 400_000 });
  }

  const file = join(site.dataFolder, 'homes.csv');
  const rows = Array.from(
    { length: ROWS },
    (_, row) => `${row},Home ${row},${200_000 + row * 20},${town(row)},Texas,United States,30,-97`,
  );
  await writeFile(
    file,
    ['id,title,price,city,state,country,latitude,longitude', ...rows].join('\n'),
  );
  const imported = await site.terrace(['import', file, '--owner', 'agent@terrace.test']);
  if (imported.code !== 0) throw new Error(imported.stdout + imported.stderr);

  const notices = async () => (await watcher.get('get_notification_list')).data;
  const mails = async () =>
    (await site.api.get('outbox', { to: watcher.user.email })).data.filter(({ subject }) =>
      subject.includes('"Search"'),
    );
  const digestSeconds = await secondsUntil(async () => (await notices()).length > 0);
  await secondsUntil(async () => (await mails()).length > 0);
  const [titles, mailCount] = [(await notices()).map(({ title }) => title), (await mails()).length];

  const agent = await demoAccount(site, 'agent');
  const { data: own } = await site.api.get('get-property-list', {
    owner_id: agent.user.id,
    city: 'Austin',
    property_type: 0,
  });
  const [{ id, price }] = own;
  await agent.post('update_post_property', { id, action_type: 0, price: price - 1000 });
  await others[1].post(`admin/properties/${id}/approve`);
  const cutSeconds = await secondsUntil(async () => (await notices()).length > titles.length);

  return {
    aim: `an import of ${ROWS} rows gives one notice and one mail to a search that matches them all`,
    isMet: titles.join() === '20,000 new listings for "Search"' && mailCount === 1,
    figures: {
      'saved searches': others.length * SEARCHES_EACH + 1,
      'notices; mails': `${titles.join(' | ')}; ${mailCount}`,
      'from the end of the import to its digest': `${digestSeconds} s, with the wait for the schedule`,
      'from an approved price cut to its notice': `${cutSeconds} s`,
    },
  };
}

export default onDemoSite(savedSearches);
