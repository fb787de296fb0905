import { expect, test } from 'vitest';
import { startTestApi } from '../../../testing/test-api.ts';
import { createTestProperty } from '../../../testing/test-listings.ts';

const api = await startTestApi();
const { visitor } = api;
const [ana, ben] = [(await api.signUp()).user, (await api.signUp()).user];
const daysAgo = (days) => new Date(Date.now() - days * 86_400_000);
const spain = { state: 'Andalucía', country: 'Spain' };

for (const [owner, columns] of [
  [
    ana,
    {
      title: 'Cottage',
      price_minor: 100_000_00,
      parameter_values: { 1: 2 },
      created_at: daysAgo(30),
      view_count: 9,
    },
  ],
  [
    ana,
    {
      title: 'Manor',
      price_minor: 25_000_000_000_00,
      parameter_values: { 1: 10 },
      created_at: daysAgo(4),
    },
  ],
  [
    ben,
    { title: 'Ático', ...spain, city: 'Málaga', type: 'rent', category_id: 2, price_minor: 950_50 },
  ],
  [ben, { title: 'Квартира', ...spain, city: 'malaga', price_minor: 100_000_00 }],
]) {
  await createTestProperty(api.db, owner.id, columns);
}

const titles = async (query) =>
  (await visitor.get('get-property-list', query)).data.map(({ title }) => title);

test.each([
  [{ search: '', city: ' ', min_price: '' }, ['Квартира', 'Ático', 'Manor', 'Cottage']],
  [{ search: 'ATIC malaga' }, ['Ático']],
  [{ search: 'кварт' }, ['Квартира']],
  [{ search: "' & | ! %" }, []],
  [{ city: 'MÁLAGA' }, ['Квартира', 'Ático']],
  [{ state: 'texas' }, ['Manor', 'Cottage']],
  [{ country: 'spain', property_type: 0 }, ['Квартира']],
  [{ property_type: 1 }, ['Ático']],
  [{ category_id: 2 }, ['Ático']],
  [{ category_slug_id: 'apartment' }, ['Ático']],
  [{ min_price: 950.5, max_price: 950.5 }, ['Ático']],
  [{ min_price: 25_000_000_000 }, ['Manor']],
  [{ posted_since: 0 }, ['Квартира', 'Ático', 'Manor']],
  [{ posted_since: 1 }, ['Квартира', 'Ático']],
  [{ owner_id: ana.id }, ['Manor', 'Cottage']],
  [{ min_bedrooms: 3 }, ['Manor']],
  [{ min_bedrooms: 0 }, ['Квартира', 'Ático', 'Manor', 'Cottage']],
  [{ sort: 'price_asc' }, ['Ático', 'Cottage', 'Квартира', 'Manor']],
  [{ sort: 'price_desc', offset: 1, limit: 2 }, ['Квартира', 'Cottage']],
  [{ most_viewed: 1, limit: 2 }, ['Cottage', 'Квартира']],
])('%j finds %j', async (query, expected) => {
  expect(await titles(query)).toEqual(expected);
});

test.each([
  ['min_price', { min_price: 'cheap' }],
  ['min_price', { min_price: 5, max_price: 4 }],
  ['property_type', { property_type: 7 }],
  ['sort', { sort: 'best' }],
  ['offset', { offset: -1 }],
  ['category_id', { category_id: 2 ** 40 }],
])('a bad %s gets a 400 that names it', async (field, query) => {
  const { status, details, message } = await visitor.get('get-property-list', query);
  expect([status, Object.keys(details)]).toEqual([400, [field]]);
  expect(message).toContain(field);
});

test('the total counts every match, beyond the page', async () => {
  expect(await visitor.get('get-property-list', { offset: 50 })).toMatchObject({
    data: [],
    total: 4,
  });
});

test('spellings of a city count as one, under the first', async () => {
  expect((await visitor.get('get-cities-data')).data).toMatchObject([
    { City: 'Austin', Count: 2, slug_id: 'austin' },
    { City: 'Málaga', Count: 2, slug_id: 'malaga' },
  ]);
});

test('categories carry their counts', async () => {
  expect((await visitor.get('get_categories', { has_property: 1 })).data).toMatchObject([
    { category: 'House', properties_count: 3 },
    { category: 'Apartment', properties_count: 1 },
  ]);
});
