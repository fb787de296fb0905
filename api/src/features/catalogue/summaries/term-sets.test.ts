import { SEARCH_SORTS } from '@terrace/contracts/rules/catalogue';
import { sql } from 'kysely';
import { expect, test } from 'vitest';
import { startTestApi } from '../../../testing/test-api.ts';
import { placeListings } from '../../listings/follow-places.ts';
import { COUNT_SAMPLE } from '../search/samples.ts';
import { updateTermSets } from './update-term-sets.ts';

const api = await startTestApi();
const { visitor, db } = api;
const member = await api.signUp();
const rowsOf = async (query) => (await sql.raw(query).execute(db)).rows;

// Half are in the sample, so they pass for many. They lie in three blocks, with an empty one between.
const addHomes = (first, last) =>
  rowsOf(`
  insert into properties (id, owner_id, category_id, slug, title, description, city, state, country, city_key,
    search_words, type, price_minor, currency, review_status, view_count, parameter_values)
  overriding system value
  select (n * 2 + n / 200 * 400) * ${COUNT_SAMPLE.step} + n % 2, ${member.user.id}, 1 + n % 3, 'home-' || n, 'Home', '',
    case when n % 7 < 5 then 'Madrid' else 'Lyon' end, '', case when n % 7 < 5 then 'Spain' else 'France' end, '',
    concat_ws(' ', 'home', case when n % 5 > 0 then 'garden' end, case when n % 9 < 2 then 'gardener' end,
      case when n % 11 < 8 then 'quiet' end, 'lane' || n % 20)::tsvector,
    (array['sell', 'sell', 'rent', 'sell', 'rent', 'sell', 'sold'])[1 + n * 3 % 7], n % 13 * 1600000 + n % 3 * 100,
    'USD', 'approved', n % 5, jsonb_build_object('1', n % 6, '3', 50 + n % 17)
  from generate_series(${first}, ${last}) as n`);
await addHomes(1, 240);
await placeListings(db);
await rowsOf(`insert into hidden_homes (user_id, property_id)
  select ${member.user.id}, id from properties where id % 5 = 0`);

const search = 'quiet home';
const SEARCHES = [
  ...SEARCH_SORTS.filter((sort) => sort !== 'nearest').map((sort) => ({ search, sort })),
  { search, offset: 150 },
  { search: 'gard' },
  { search: 'lane quiet' },
  { search: 'gardens home', property_type: 1, sort: 'price_desc' },
  { search, category_id: 2, min_bedrooms: 2 },
  { search, category_slug_id: 'apartment' },
  { search, city: 'Madrid' },
  { search, country: 'France' },
  { search, availability: 'sold' },
  { search, min_price: 48_001, max_price: 160_001, sort: 'price_asc' },
  { search, min_price: 0, max_price: 9e12 },
  { max_monthly: 50_000 },
  { max_monthly: 900, sort: 'price_desc' },
];

/** The first two pages of each search, and the way back. */
async function answers() {
  const found: unknown[] = [];
  async function list(client, query) {
    const page = await client.get('get-property-list', { ...query, limit: 5 });
    found.push({ query, ...page, data: page.data.map(({ id }) => id) });
    return page;
  }
  for (const query of SEARCHES) {
    const first = await list(visitor, query);
    expect(first.total).toBeGreaterThan(5);
    if (!('sort' in query)) continue;
    const second = await list(visitor, { ...query, cursor: first.next_cursor });
    await list(visitor, { ...query, cursor: second.previous_cursor });
  }
  await list(member, { search });
  return found;
}

const update = () => updateTermSets(db, { largeSite: 0 });
const loseSets = () => db.deleteFrom('term_sets').execute();
const allSets = () => rowsOf('select term, block, md5(members::text) from term_sets order by 1, 2');

test('a small site keeps neither sets nor changes', async () => {
  await updateTermSets(db, { largeSite: Infinity });
  expect(await rowsOf('select id from term_changes union all select block from term_sets')).toEqual(
    [],
  );
});

test('searches answer from the sets as from the rows, before and after changes are taken in', async () => {
  await update();
  await rowsOf(`update properties set is_active = false where id % 17 = 0;
    update properties set search_words = 'home garden' where id % 19 = 0;
    update properties set price_minor = price_minor / 2, category_id = 2 where id % 23 = 0;
    update properties set type = 'sold' where type = 'sell' and id % 29 = 0;
    update properties set is_active = true where id % 34 = 0;
    delete from properties where id % 31 = 0 or search_words @@ 'lane7'`);
  // Some of these begin a new block.
  await addHomes(395, 405);
  const beforeUpdate = await answers();
  await update();
  const [afterUpdate, updated] = [await answers(), await allSets()];

  await loseSets();
  const fromRows = await answers();
  expect(beforeUpdate).toEqual(fromRows);
  expect(afterUpdate).toEqual(fromRows);
  await update();
  expect(await allSets()).toEqual(updated);
});

test('it is the sets that answer those searches, unless they are far behind', async () => {
  const totals = async () => {
    const pages = await Promise.all([
      ...SEARCHES.map((query) => visitor.get('get-property-list', { ...query, limit: 1 })),
      member.get('get-property-list', { search, limit: 1 }),
    ]);
    return pages.map(({ total }) => total);
  };
  await update();
  await rowsOf(`update term_sets set members = members # members`);
  expect(new Set(await totals())).toEqual(new Set([0]));
  await rowsOf(`insert into term_changes select 1 from generate_series(1, 5000)`);
  expect(await totals()).not.toContain(0);
});

test('prices are compared exactly, whichever binary places a block lacks', async () => {
  await rowsOf(`delete from properties where id > 4000;
    update properties set price_minor = (array[0, 1, 4, 5, 32, 37])[1 + id / 502 % 6], rent_duration = null`);
  await loseSets();
  await update();
  const compared = await rowsOf(`
    select array(select ids_in(0, priced_above(0, price))) as by_sets,
      array(select id from properties where is_public and compared_price > price order by id) as by_rows
    from generate_series(0, 70) as price`);
  expect(compared[0].by_rows.length).toBeGreaterThan(3);
  expect(compared.map(({ by_sets }) => by_sets)).toEqual(compared.map(({ by_rows }) => by_rows));
});
