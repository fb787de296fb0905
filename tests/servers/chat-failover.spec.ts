import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import { createScratchStorage } from '../../api/src/testing/scratch-storage.ts';
import { meet, send } from '../browser/chat/steps.ts';
import { startSite, type TestSite } from '../harness/site.ts';
import { expect, openAs, test as base } from '../harness/test.ts';

const ROUNDS = 12;
const KILLED_IN_ROUND = 5;

/** A load balancer that gives each connection to the first instance that accepts it. */
async function startBalancer(preferred: TestSite, spare: TestSite) {
  const server = createServer((client) => {
    function pass([site, ...others]: TestSite[]) {
      const upstream = connect(Number(new URL(site.url).port), '127.0.0.1');
      let isConnected = false;
      upstream.on('connect', () => {
        isConnected = true;
        client.pipe(upstream).pipe(client);
        client.on('close', () => upstream.destroy());
      });
      upstream.on('error', () => (isConnected || !others[0] ? client.destroy() : pass(others)));
    }
    client.on('error', () => client.destroy());
    pass([preferred, spare]);
  });
  await once(server.listen(0, '127.0.0.1').unref(), 'listening');
  return `http://localhost:${server.address().port}`;
}

const test = base.extend<{ instances: TestSite[] }>({
  baseURL: undefined,
  instances: [
    // oxlint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
    async ({}, provide) => {
      const { env, remove } = await createScratchStorage();
      const options = { env, dataFolder: env.TERRACE_DATA };
      const instances = [await startSite(options), await startSite(options)];
      await provide(instances);
      for (const instance of instances) await instance.close();
      await remove();
    },
    { timeout: 400_000 },
  ],
});

test.skip(!process.env.TEST_DATABASE_URL, 'It needs a PostgreSQL server.');

test('two browsers on two instances lose and repeat nothing when one instance is killed', async ({
  instances: [doomed, survivor],
  newVisitor,
  consoleWatch,
}) => {
  consoleWatch.allow(/net::ERR_/);
  const { owner, buyer, ask, stored, buyerThread, ownerThread } = await meet(survivor, 'Far Away');
  await ask('Hello');
  const [asker, answerer] = [await newVisitor(), await newVisitor()];
  await openAs(asker, buyer, (await startBalancer(doomed, survivor)) + buyerThread);
  // The picture's stored address names an instance's own port, which the balancer's pages refuse.
  const ownerSession = { ...owner, user: { ...owner.user, profile: '' } };
  await openAs(answerer, ownerSession, (await startBalancer(survivor, doomed)) + ownerThread);
  const shown = (page) => page.getByRole('log').getByText(/^(Question|Answer) \d+$/);

  const rounds = Array.from({ length: ROUNDS }, (_, index) => index + 1);
  for (const round of rounds) {
    if (round === KILLED_IN_ROUND) {
      // So far, everything has crossed between the instances.
      for (const page of [asker, answerer]) await expect(shown(page)).toHaveCount(2 * (round - 1));
      // Frozen first, so that it dies with a message on its way and an answer undelivered.
      process.kill(doomed.pid(), 'SIGSTOP');
      const request = asker.waitForRequest('**/send_message');
      await send(asker, `Question ${round}`);
      // As if it had stored the message after all: the browser's retry must add nothing.
      const copy = buyer.post('send_message', (await request).postDataJSON());
      await send(answerer, `Answer ${round}`);
      process.kill(doomed.pid(), 'SIGKILL');
      await copy;
    } else {
      await Promise.all([send(asker, `Question ${round}`), send(answerer, `Answer ${round}`)]);
    }
  }

  await expect.poll(async () => (await stored()).length).toBe(2 * ROUNDS + 1);
  const inOrder = (await stored()).toReversed().slice(1);
  for (const kind of ['Question', 'Answer']) {
    const written = rounds.map((round) => `${kind} ${round}`);
    expect(inOrder.filter((text) => text.startsWith(kind))).toEqual(written);
  }
  for (const page of [asker, answerer]) {
    await expect(shown(page)).toHaveText(inOrder);
    await expect(page.getByRole('img', { name: 'Read', exact: true }).last()).toBeVisible();
    await expect(page.getByRole('log').getByRole('alert')).toHaveCount(0);
  }
});
