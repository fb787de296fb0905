import { expect, test } from 'vitest';
import { startTestApi } from '../testing/test-api.ts';
import { isDemoSeeded, seedDemo } from './seed-demo.ts';

const api = await startTestApi();
const { visitor } = api;
const password = 'demo password';
const seededAtFirst = await isDemoSeeded(api.db);
await seedDemo(api, password);

async function signIn(name) {
  const email = `${name}@terrace.test`;
  return api.withToken((await visitor.post('user_signup', { type: 3, email, password })).token);
}
const search = async (filters) => (await visitor.get('get-property-list', filters)).data;

test('a site knows whether it has been seeded', async () => {
  expect([seededAtFirst, await isDemoSeeded(api.db)]).toEqual([false, true]);
});

test('the three accounts sign in, each with its own powers', async () => {
  const gates = async (name) => (await (await signIn(name)).get('listing-gates/property')).data;
  expect((await gates('agent')).blocked_by).toEqual([]);
  expect((await gates('buyer')).blocked_by).toEqual(['package']);
  expect((await (await signIn('admin')).get('admin/properties')).total).toBe(6);
});

test('one listing in the queue is a scam, and one message is reported', async () => {
  const admin = await signIn('admin');
  const { data } = await admin.get('admin/properties');
  expect(data.map(({ signals }) => signals.map(({ kind }) => kind).join()).filter(Boolean)).toEqual(
    ['copied_photos,copied_text,low_price,money_talk,contact_details'],
  );
  expect((await admin.get('admin/chat-reports')).total).toBe(1);
});

test.each(['es', 'ar'])('the packages and bank details have names in %s', async (code) => {
  const { english, own } = (await (await signIn('admin')).get(`admin/languages/${code}`)).data;
  const packages = (await visitor.get('get-package')).data.map(({ name }) => name);
  const keys = [...packages, 'Account holder'].map((name) => `taxonomy.${name}`);
  expect(Object.keys(english)).toEqual(expect.arrayContaining(keys));
  expect(Object.keys(own)).toEqual(expect.arrayContaining(keys));
});

test('every section of the home page is filled', async () => {
  const { sections } = (await visitor.get('homepage-data')).data;
  expect(Object.fromEntries(sections.map(({ type, data }) => [type, data.length]))).toEqual({
    featured: 4,
    newest_for_sale: 4,
    newest_for_rent: 4,
    most_viewed: 4,
    most_liked: 4,
    premium: 4,
    categories: 7,
    cities: 8,
    projects: 4,
    agents: 4,
    articles: 4,
    faqs: 4,
  });
});

test("listings are in date order, and no cover repeats among a city's", async () => {
  for (const { slug_id } of (await visitor.get('get-cities-data')).data) {
    const listings = await search({ city: slug_id, limit: 100 });
    const dates = listings.map(({ created_at }) => created_at);
    expect(dates).toEqual(dates.toSorted().toReversed());
    expect(new Set(listings.map(({ title_image }) => title_image)).size).toBe(38);
  }
});

test('a description agrees with its parameters, and the pictures are served', async () => {
  const [{ id }] = await search({ category_slug_id: 'house' });
  const [house] = (await visitor.get('get_property', { id })).data;
  const floorArea = house.parameters.find(({ code }) => code === 'floor_area').value;
  expect(house.description).toContain(`${floorArea.toLocaleString('en-US')} square feet`);
  expect(house.gallery).toHaveLength(5);
  for (const address of [house.title_image, house.profile, house.gallery[4].image_url]) {
    expect((await api.server.inject(new URL(address).pathname)).statusCode).toBe(200);
  }
});

test('projects, agents and articles open by their slugs', async () => {
  const project = await (
    await signIn('agent')
  ).get('get-project-detail', { slug_id: 'pecan-yard-austin' });
  expect(project.data.plans.map(({ title }) => title)).toEqual([
    'One bedroom',
    'Two bedrooms',
    'Three bedrooms',
  ]);
  const { slug_id } = project.data.customer;
  const agent = await visitor.get('agent-properties', { slug_id, is_projects: 1 });
  expect(agent.data.projects_data.map(({ title }) => title)).toContain('Pecan Yard');
  const article = await visitor.get('get_articles', { slug_id: 'choosing-a-neighborhood' });
  expect(article.data).toMatchObject([{ title: 'Choosing a neighborhood' }]);
});
