import { readFile } from 'node:fs/promises';
import { MEMBER_PASSWORD } from '../../harness/api-client.ts';
import {
  demoAccount,
  expect,
  expectAccessible,
  open,
  openAs,
  photo,
  test,
} from '../../harness/test.ts';
import { composer, meet, messageOwner, send } from './steps.ts';

const PHONE = { viewport: { width: 360, height: 740 } };

const button = (scope, name) => scope.getByRole('button', { name, exact: true });
const confirm = (page, name) => button(page.getByRole('dialog'), name).click();

async function choose(page, menu, action) {
  await button(page, menu).click();
  await button(page, action).click();
}

async function download(page, name) {
  const saved = page.waitForEvent('download');
  await button(page, name).click();
  return readFile(await (await saved).path(), 'utf8');
}

test('two people talk live, agree on a viewing across time zones, and one blocks the other', async ({
  site,
  newVisitor,
}) => {
  const { owner, buyer, propertyPage } = await meet(site, 'Nadia Enquirer');
  const page = await newVisitor({ timezoneId: 'Asia/Tokyo' });
  const phone = await newVisitor({ ...PHONE, timezoneId: 'America/New_York' });
  const [log, phoneLog] = [page.getByRole('log'), phone.getByRole('log')];
  const question = '<b>Is it free?</b> هل هو متاح؟ 🙂';
  await openAs(phone, owner, site.url + propertyPage);
  await phone.locator('[data-slot="catalogue.property-contact"]').scrollIntoViewIfNeeded();
  await phone.getByRole('link', { name: 'See your messages' }).click();

  await open(page, site.url + propertyPage);
  await page.getByRole('link', { name: 'Message the owner' }).click();
  await page.getByLabel('Email').fill(buyer.user.email);
  await page.getByLabel('Password').fill(MEMBER_PASSWORD);
  await page.getByRole('button', { name: 'Sign in' }).click();
  await messageOwner(page, question);

  await test.step('the owner reads and answers', async () => {
    const conversation = phone.getByRole('link', { name: /Nadia Enquirer/ });
    await expect(conversation).toContainText('1 unread');
    await conversation.click();
    await expect(phoneLog).toContainText(question);
    await expect(conversation).toBeHidden();
    await expect(page.getByRole('img', { name: 'Read', exact: true })).toBeVisible();
    await send(phone, 'Wrong window');
    await expect(log).toContainText('Wrong window');
    await button(phone, 'Delete message').click();
    await confirm(phone, 'Delete message');
    await expect(log).not.toContainText('Wrong window');
  });

  await test.step('files arrive', async () => {
    const plan = {
      name: 'plan.pdf',
      mimeType: 'application/pdf',
      buffer: Buffer.from('%PDF-1 plan'),
    };
    const program = { ...plan, name: 'setup.exe' };
    await phone.locator('[type="file"]').setInputFiles([await photo('door.jpg'), plan, program]);
    await expect(phone.getByRole('alert')).toContainText('setup.exe cannot be sent');
    await send(phone, 'The door and the plan');
    await expect(log.getByRole('img', { name: /door/ })).toHaveJSProperty('naturalWidth', 800);
    expect(await download(page, 'Download plan.pdf')).toBe('%PDF-1 plan');
  });

  await test.step('a viewing is agreed', async () => {
    const day = new Date(Date.now() + 5 * 86_400_000).toISOString().slice(0, 10);
    await button(page, 'Propose a viewing').click();
    await page.getByLabel('Time 1').fill('2020-01-01T10:00');
    await button(page, 'Add another time').click();
    await page.getByLabel('Time 2').fill(`${day}T23:30`);
    await button(page, 'Send proposal').click();
    await expect(page.getByLabel('Time 1')).toHaveAccessibleDescription(/in the future/);
    await page.getByLabel('Time 1').fill(`${day}T22:00`);
    await button(page, 'Send proposal').click();

    await expect(phoneLog).toContainText(/For them: \w+, 11:30\sPM GMT\+9/);
    await expectAccessible(phone);
    await phone.getByRole('button', { name: /^Accept .*(9:30 AM EST|10:30 AM EDT)/ }).click();
    await expect(page.getByText(/^Viewing on .*11:30 PM GMT\+9/)).toBeVisible();
    expect(await download(page, 'Add to calendar')).toContain(
      `DTSTART:${day.replaceAll('-', '')}T143000Z`,
    );
    await expectAccessible(page);
  });

  await test.step('a block is made, and lifted after the conversation is deleted', async () => {
    await choose(phone, 'Conversation options', 'Block');
    await phone.getByLabel('Reason').fill('Never came');
    await confirm(phone, 'Block Nadia Enquirer');
    await expect(page.getByText(/You can no longer write to/)).toBeVisible();
    await expect(log).toContainText('Viewing cancelled');

    await choose(phone, 'Conversation options', 'Delete conversation');
    await confirm(phone, 'Delete conversation');
    await choose(phone, 'More options', 'Blocked people');
    await expect(phone.getByRole('link', { name: /Nadia Enquirer/ })).toHaveCount(0);
    await expect(phone.getByRole('dialog')).toContainText('Never came');
    await confirm(phone, 'Unblock');
    await expect(composer(page)).toBeVisible();
    await expect(log).toContainText(question);
  });
});

test('tabs share one stream, the header counts, and older messages come on scroll', async ({
  page,
  context,
  site,
}) => {
  const { buyer, ask, answer } = await meet(site, 'Long Talker');
  for (let number = 1; number <= 29; number++) await ask(`Question ${number}`);
  for (let number = 1; number <= 3; number++) await answer(`Answer ${number}`);

  let streams = 0;
  context.on('request', (request) => request.url().endsWith('/api/live') && streams++);
  const first = await context.newPage();
  const unread = (tab, count) => tab.getByRole('link', { name: `Messages, ${count} unread` });
  await openAs(first, buyer, '/faqs');
  await expect(unread(first, 3)).toBeVisible();
  await open(page, '/faqs');
  await expect(unread(page, 3)).toBeVisible();
  await answer('Answer 4');
  await expect(unread(page, 4)).toBeVisible();
  expect(streams).toBe(1);
  await first.close();

  await unread(page, 4).click();
  await page.getByRole('link', { name: /Answer 4/ }).click();
  const log = page.getByRole('log');
  await expect(log.getByText('Answer 4')).toBeInViewport();
  await expect(composer(page)).toBeInViewport();
  await expect(
    page.getByRole('banner').getByRole('link', { name: 'Messages', exact: true }),
  ).toBeVisible();

  await expect(log.getByText(/^Question/)).toHaveCount(26);
  await log.press('Home');
  await expect(log.getByText(/^Question/)).toHaveCount(29);
  await answer('Answer 5');
  await button(page, '1 unread').click();
  await expect(log.getByText('Answer 5')).toBeInViewport();
  await expect(log.getByText(/^(Question|Answer)/)).toHaveCount(34);
});

test('a failed message is kept, and is stored once and in order when the line is back', async ({
  page,
  context,
  site,
  consoleWatch,
}) => {
  const { buyer, buyerThread, ask, answer, stored } = await meet(site, 'Poor Line');
  const log = page.getByRole('log');
  await openAs(page, buyer, '/faqs');
  await ask('Hello');
  await open(page, buyerThread);
  await send(page, '   ');
  await expect(composer(page)).toHaveAccessibleDescription('Write a message first.');
  // Once this shows, the stream is up, and so will start no retry of its own.
  await answer('Hi');
  await expect(log).toContainText('Hi');

  consoleWatch.allow(/ERR_FAILED|ERR_INTERNET_DISCONNECTED/);
  const held = new Promise((resolve) => void page.route('**/send_message', resolve, { times: 1 }));
  await send(page, 'Is there parking?');
  await expect(log).toContainText('Is there parking?Sending…');
  await (await held).abort();
  await expect(page.getByRole('alert')).toContainText('Not sent. We could not reach the server.');
  await expectAccessible(page);
  await button(page, 'Try again').click();
  await expect(page.getByRole('img', { name: 'Sent' })).toHaveCount(2);

  await context.setOffline(true);
  await send(page, 'One');
  await send(page, 'Two');
  await expect(page.getByRole('alert')).toHaveCount(2);
  await answer('Meanwhile');
  await context.setOffline(false);
  await expect(log).toContainText(/Meanwhile.*One.*Two/);
  await expect(page.getByRole('img', { name: 'Sent' })).toHaveCount(4);

  await page.route('**/send_message', (route) => route.abort(), { times: 1 });
  await send(page, 'Three');
  await expect(page.getByRole('alert')).toBeVisible();
  await composer(page).fill('Half a thought');
  await page.reload();
  await expect(composer(page)).toHaveValue('Half a thought');
  await expect(page.getByRole('img', { name: 'Sent' })).toHaveCount(5);
  expect((await stored()).toReversed().join()).toBe(
    'Hello,Hi,Is there parking?,Meanwhile,One,Two,Three',
  );
});

test('a member without a microphone is told so, and writes to the operator', async ({
  page,
  site,
}) => {
  const [member, admin] = [await site.api.register('Needs Help'), await demoAccount(site, 'admin')];
  await openAs(page, member, '/user/chat');
  await button(page, 'More options').click();
  await page.getByRole('button', { name: /^Write to/ }).click();
  await button(page, 'Record a voice note').click();
  await expect(page.getByRole('alert')).toContainText(/microphone was (denied|found)/);

  await send(page, 'Where is my invoice?');
  await expect(page.getByRole('img', { name: 'Sent' })).toBeVisible();
  await admin.post(`admin/chats/${member.user.id}/messages`, { message: 'Under Transactions.' });
  await expect(page.getByRole('log')).toContainText('Under Transactions.');
});
