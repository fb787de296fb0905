import { readdir } from 'node:fs/promises';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { startTestApi } from '../../testing/test-api.ts';
import { createTestProperty, propertyForm } from '../../testing/test-listings.ts';
import { testPhoto } from '../../testing/test-photo.ts';

const api = await startTestApi();
const { visitor, db } = api;
const [house] = (await visitor.get('get_categories')).data;
const idOf = (code) => house.parameter_types.find((parameter) => parameter.code === code).id;

const seller = (options = {}) => api.signUp({ quotas: { property_list: null }, ...options });
const post = async (client, fields) => client.submit('post_property', await propertyForm(fields));
const gates = async (client) => (await client.get('listing-gates/property')).data;
const notAPhoto = new File(['words'], 'notes.jpg');
const pictureStatus = async (url) => (await api.server.inject(new URL(url).pathname)).statusCode;

const answers = (byCode) =>
  Object.fromEntries(
    Object.entries(byCode).flatMap(([code, value], index) => [
      [`parameters[${index}][parameter_id]`, idOf(code)],
      [`parameters[${index}][value]`, value],
    ]),
  );
const valuesOf = ({ parameters }) =>
  Object.fromEntries(parameters.map(({ code, value }) => [code, value]));

async function storedPictures() {
  const files = await readdir(join(api.config.dataFolder, 'files'), { recursive: true });
  return files.filter((file) => file.endsWith('full.webp')).length;
}

async function useSettings(changes) {
  const before = await api.settingsStore.read();
  await api.settingsStore.update(changes);
  onTestFinished(() => api.settingsStore.update(before));
}

describe('posting', () => {
  test('a property comes back as it was typed, awaiting review', async () => {
    const { data } = await post(await seller(), {
      property_type: 1,
      rentduration: 'yearly',
      price: '19999.99',
      client_address: 'Flat 2',
      is_premium: 'false',
      video_link: '',
      'gallery_images[0]': await testPhoto(),
      'facilities[0][facility_id]': 1,
      'facilities[0][distance]': '1.25',
      'facilities[1][facility_id]': 2,
      'facilities[1][distance]': '',
      ...answers({ bathrooms: '2.5', floor_area: 1180, parking: '', amenities: 'Pool,Balcony' }),
    });
    expect(data).toMatchObject([
      {
        request_status: 'pending',
        property_type: 'rent',
        rentduration: 'Yearly',
        price: 19999.99,
        client_address: 'Flat 2',
        assign_facilities: [{ name: 'School', distance: 1.25, unit: 'km' }],
      },
    ]);
    expect(valuesOf(data[0])).toEqual({
      bathrooms: 2.5,
      floor_area: 1180,
      amenities: 'Balcony,Pool',
    });
    expect(await pictureStatus(data[0].gallery[0].image_url)).toBe(200);
  });

  test("areas and distances follow a change of the site's units", async () => {
    const owner = await seller();
    await post(owner, {
      ...answers({ floor_area: 1180 }),
      'facilities[0][facility_id]': 1,
      'facilities[0][distance]': 2,
    });
    await useSettings({ area_unit: 'm2', distance_option: 'mi' });
    expect((await owner.get('get-added-properties')).data).toMatchObject([
      { parameters: [{ value: 109.63, unit: 'm2' }], assign_facilities: [{ distance: 1.243 }] },
    ]);
  });

  test('every wrong parameter is named', async () => {
    const wrong = { bedrooms: 2.5, floor_area: 'big', furnishing: 'Gold', amenities: 'Pool,Moat' };
    const { status, details } = await post(await seller(), answers(wrong));
    expect(status).toBe(400);
    expect(Object.keys(details)).toEqual([0, 1, 2, 3].map((index) => `parameters.${index}.value`));
    expect(details['parameters.1.value'].message).toBe('Floor area: Must be a number.');
  });

  test("an operator's required file parameter takes a picture, which leaves with the listing", async () => {
    const { id: category_id } = await db
      .insertInto('categories')
      .values({ slug: 'barn', name: 'Barn' })
      .returning('id')
      .executeTakeFirst();
    const { id: parameter_id } = await db
      .insertInto('parameters')
      .values({ name: 'Survey', type: 'file', is_required: true })
      .returning('id')
      .executeTakeFirst();
    await db.insertInto('category_parameters').values({ category_id, parameter_id }).execute();
    const owner = await seller();
    expect((await post(owner, { category_id })).message).toBe('Survey: This is required.');

    const { data } = await post(owner, {
      category_id,
      'parameters[0][parameter_id]': parameter_id,
      'parameters[0][value]': await testPhoto(),
    });
    expect(await pictureStatus(data[0].parameters[0].value)).toBe(200);
    await owner.post('delete_property', { id: data[0].id });
    expect(await pictureStatus(data[0].parameters[0].value)).toBe(404);
  });

  test.each([
    ['category_id', { category_id: 999 }],
    ['price', { price: 0 }],
    ['longitude', { latitude: 30 }],
    ['title_image', { title_image: undefined }],
    ['video_link', { video_link: 'javascript:alert(1)' }],
    ['parameters.0.parameter_id', { category_id: 7, ...answers({ bedrooms: 2 }) }],
    [
      'facilities.0.facility_id',
      { 'facilities[0][facility_id]': 999, 'facilities[0][distance]': 1 },
    ],
  ])('a bad %s is refused by name', async (field, fields) => {
    expect(Object.keys((await post(await seller(), fields)).details)).toEqual([field]);
  });

  test.each([
    ['<script>alert("x")</script> & \'flat\'', 'scriptalertxscript-flat'],
    ['شقة في دبي', 'شقة-في-دبي'],
    ['東京の家', '東京の家'],
    ['मुंबई में घर', 'मुंबई-में-घर'],
  ])('the title %s stays text and gets distinct, working slugs', async (title, words) => {
    const owner = await seller();
    const [first] = (await post(owner, { title, description: title })).data;
    const [second] = (await post(owner, { title })).data;
    expect(first.slug_id).toMatch(new RegExp(`^${words}-\\w+$`));
    expect(second.slug_id).not.toBe(first.slug_id);
    const { data } = await owner.get('get_property', { slug_id: first.slug_id });
    expect(data).toMatchObject([{ id: first.id, title, description: title }]);
  });
});

describe('gates and quota', () => {
  test('a form learns every gate up front, and a post meets the first before its photos are read', async () => {
    await useSettings({ verification_required_for_user: true });
    const newcomer = await api.signUp({ mobile: '', picture: null });
    expect(await gates(newcomer)).toMatchObject({
      blocked_by: ['profile', 'verification', 'package'],
      missing_profile_fields: ['mobile', 'profile'],
    });
    const keyFor = async (client) => (await post(client, { title_image: notAPhoto })).key;
    expect(await keyFor(newcomer)).toBe('profile_incomplete');
    expect(await keyFor(await seller())).toBe('not_verified');
    expect(await keyFor(await seller({ verification_status: 'pending' }))).toBe(
      'verification_pending',
    );
    expect(await keyFor(await api.signUp({ verification_status: 'success' }))).toBe(
      'not_subscribed',
    );
  });

  test('20 posts at once with one place left make one listing and keep one picture', async () => {
    const owner = await seller({ quotas: { property_list: 1 } });
    const before = await storedPictures();
    const replies = await Promise.all(Array.from({ length: 20 }, () => post(owner)));
    expect(replies.filter(({ key }) => key === 'limit_reached')).toHaveLength(19);
    expect((await owner.get('get-added-properties')).total).toBe(1);
    expect(await storedPictures()).toBe(before + 1);
  });

  test('a failed post spends nothing and leaves no picture', async () => {
    const owner = await seller({ quotas: { property_list: 1 } });
    const before = await storedPictures();
    const { details } = await post(owner, {
      'gallery_images[0]': await testPhoto(),
      'gallery_images[1]': notAPhoto,
    });
    expect(details['gallery_images.1'].key).toBe('photo_type');
    expect(await storedPictures()).toBe(before);
    expect((await post(owner)).status).toBe(200);
  });
});

describe('deleting', () => {
  test('only the owner can delete, and a shared picture stays until its last listing goes', async () => {
    const [owner, other] = [await seller(), await seller()];
    const [posted] = (await post(owner, { 'gallery_images[0]': await testPhoto() })).data;
    const title_image = /(\w+)\.webp$/.exec(posted.title_image)[1];
    const twin = await createTestProperty(db, other.user.id, { title_image });
    expect((await other.post('delete_property', { id: posted.id })).status).toBe(404);

    await owner.post('delete_property', { id: posted.id });
    expect((await owner.get('get-added-properties')).data).toEqual([]);
    expect(await pictureStatus(posted.gallery[0].image_url)).toBe(404);
    expect(await pictureStatus(posted.title_image)).toBe(200);
    await other.post('delete_property', { id: twin.id });
    expect(await pictureStatus(posted.title_image)).toBe(404);
  });
});
