import { MEMBER_PASSWORD } from '../../harness/api-client.ts';
import { demoAccount, expect, expectAccessible, open, openAs, test } from '../../harness/test.ts';
import { messageOwner } from './steps.ts';

/** A new member, and one of the demo agent's public properties to ask about. */
async function meet(site, name) {
  const [owner, buyer] = await Promise.all([demoAccount(site, 'agent'), site.api.register(name)]);
  const { properties_data: data } = (
    await site.api.get('agent-properties', { slug_id: owner.user.slug_id, limit: 50 })
  ).data;
  const { id, slug_id } = data.find((property) => !property.is_premium);
  const write = (from, to) => (message) =>
    from.post('send_message', { receiver_id: to.user.id, property_id: id, message });
  return {
    owner,
    buyer,
    propertyPage: `/properties-details/${slug_id}`,
    buyerThread: `/user/chat?property=${id}&with=${owner.user.id}`,
    ask: write(buyer, owner),
    answer: write(owner, buyer),
    stored: async () =>
      (await buyer.get('get_messages', { user_id: owner.user.id, property_id: id })).data.data.map(
        ({ message }) => message,
      ),
  };
}

const composer = (page) => page.getByRole('textbox', { name: 'Message' });
const returnToTab = (page) => page.evaluate(() => dispatchEvent(new Event('focus')));

async function send(page, text) {
  await composer(page).fill(text);
  await composer(page).press('Enter');
}

test('a visitor signs in to write to an owner, who reads and answers on a phone', async ({
  page,
  site,
  newVisitor,
}) => {
  const { owner, buyer, propertyPage } = await meet(site, 'Nadia Enquirer');
  const question = '<b>Is it free?</b> هل هو متاح؟ 🙂';
  await open(page, propertyPage);
  await page.getByRole('link', { name: 'Message the owner' }).click();
  await page.getByLabel('Email').fill(buyer.user.email);
  await page.getByLabel('Password').fill(MEMBER_PASSWORD);
  await page.getByRole('button', { name: 'Sign in' }).click();
  await messageOwner(page, question);
  await expectAccessible(page);

  const phone = await newVisitor({ viewport: { width: 360, height: 740 } });
  await openAs(phone, owner, site.url + propertyPage);
  await phone.locator('[data-slot="catalogue.property-contact"]').scrollIntoViewIfNeeded();
  await phone.getByRole('link', { name: 'See your messages' }).click();
  const conversation = phone.getByRole('link', { name: /Nadia Enquirer/ });
  await expect(conversation).toContainText('1 unread');
  await conversation.click();
  await expect(phone.getByRole('log')).toContainText(question);
  await expect(conversation).toBeHidden();
  await send(phone, 'It is.');
  await expect(phone.getByRole('img', { name: /^(Sent|Read)$/ })).toBeVisible();
  await expectAccessible(phone);

  await returnToTab(page);
  await expect(page.getByRole('log')).toContainText('It is.');
  await expect(page.getByRole('img', { name: 'Read', exact: true })).toBeVisible();
});

test('the header counts unread messages, and older ones come on request', async ({
  page,
  site,
}) => {
  const { buyer, ask, answer } = await meet(site, 'Long Talker');
  for (let number = 1; number <= 29; number++) await ask(`Question ${number}`);
  for (let number = 1; number <= 3; number++) await answer(`Answer ${number}`);

  await openAs(page, buyer, '/user/subscription');
  await page.getByRole('link', { name: 'Messages, 3 unread' }).click();
  await page.getByRole('link', { name: /Answer 3/ }).click();
  const log = page.getByRole('log');
  await expect(log.getByText('Answer 3')).toBeInViewport();
  await expect(composer(page)).toBeInViewport();
  await expect(
    page.getByRole('banner').getByRole('link', { name: 'Messages', exact: true }),
  ).toBeVisible();

  await expect(log.getByText(/^Question/)).toHaveCount(27);
  await page.getByRole('button', { name: 'Show older messages' }).click();
  await expect(log.getByText(/^Question/)).toHaveCount(29);
  await expect(page.getByRole('button', { name: 'Show older messages' })).toBeHidden();

  await answer('Answer 4');
  await returnToTab(page);
  await expect(log.getByText(/^(Question|Answer)/)).toHaveCount(33);
});

test('a failed message is kept across pages, and a retry stores it once', async ({
  page,
  site,
  consoleWatch,
}) => {
  const { buyer, buyerThread, ask, stored } = await meet(site, 'Poor Line');
  await ask('Hello');
  await openAs(page, buyer, buyerThread);
  await send(page, '   ');
  await expect(composer(page)).toHaveAccessibleDescription('Write a message first.');

  consoleWatch.allow(/ERR_FAILED/);
  const held = new Promise((resolve) => void page.route('**/send_message', resolve, { times: 1 }));
  await send(page, 'Is there parking?');
  await expect(page.getByRole('log')).toContainText('Is there parking?Sending…');
  const lost = await held;
  await lost.abort();
  await expect(page.getByRole('alert')).toContainText('Not sent. We could not reach the server.');
  await expectAccessible(page);

  await composer(page).fill('Half a thought');
  await page.getByRole('link', { name: 'Transactions' }).click();
  await expect(page.getByText('No transactions yet')).toBeVisible();
  await page.goBack();
  await expect(composer(page)).toHaveValue('Half a thought');

  const retried = page.waitForRequest('**/send_message');
  await page.getByRole('button', { name: 'Try again' }).click();
  expect((await retried).postDataJSON().client_id).toBe(lost.request().postDataJSON().client_id);
  await expect(page.getByRole('img', { name: 'Sent' })).toHaveCount(2);
  await expect(page.getByRole('log').getByText('Is there parking?')).toHaveCount(1);
  expect(await stored()).toEqual(['Is there parking?', 'Hello']);
});
