import { demoAccount, expect, test } from '../../harness/test.ts';

test('a listing that its owner changes or withdraws leaves the cached pages by itself', async ({
  site,
}) => {
  const agent = await demoAccount(site, 'agent');
  const { data } = await site.api.get('get-property-list', {
    owner_id: agent.user.id,
    property_type: 0,
  });
  const { id, slug_id } = data.find(({ is_premium }) => !is_premium);
  const read = async (path) => {
    // A page is cached from its second visit.
    await (await fetch(site.url + path)).text();
    const response = await fetch(site.url + path);
    return { status: response.status, html: await response.text() };
  };
  const details = () => read(`/properties-details/${slug_id}`);
  const isListed = async () =>
    (await read(`/agent-details/${agent.user.slug_id}`)).html.includes(slug_id);
  const isSold = async () => (await details()).html.includes('"property_type":"sold"');
  const soon = { timeout: 15_000 };
  expect([await isListed(), await isSold(), (await details()).status]).toEqual([true, false, 200]);

  try {
    await agent.post('update_property_status', { property_id: id, status: 2 });
    await expect.poll(isSold, soon).toBe(true);

    await agent.post('change-property-status', { property_id: id, status: 0 });
    await expect.poll(async () => (await details()).status, soon).toBe(410);
    await expect.poll(isListed, soon).toBe(false);
  } finally {
    await agent.post('change-property-status', { property_id: id, status: 1 });
    await agent.post('update_property_status', { property_id: id, status: 0 });
  }
});
