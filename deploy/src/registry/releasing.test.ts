import { once } from 'node:events';
import { connect } from 'node:net';
import { sql } from 'kysely';
import { describe, expect, test } from 'vitest';
import { testBuild } from '../testing/test-builds.ts';
import { startTestRegistry } from '../testing/test-registry.ts';

const { operator, clientFor, registry, server } = await startTestRegistry();

const publishAll = (...labels) => Promise.all(labels.map((label) => operator.publish(label)));
const release = (env, versions, more = {}) => operator.act(env, 'release', { versions, ...more });
const published = async (name) =>
  (await operator.call('GET', '/versions')).data
    .filter((row) => row.name === name)
    .map((row) => row.version)
    .sort();
async function live(env) {
  const [{ remotes }] = (await operator.call('GET', `/status?env=${env}`)).data;
  return Object.fromEntries(remotes.map(({ name, version }) => [name, version]));
}
async function newEnvironment(name) {
  await operator.call('PUT', `/environments/${name}`, { hosts: [`${name}.localhost`] });
  return name;
}

describe('publishing', () => {
  test('the same bytes again are harmless, and other bytes are refused', async () => {
    expect((await operator.publish('once@1.0.0')).data.isNew).toBe(true);
    expect((await operator.publish('once@1.0.0')).data.isNew).toBe(false);
    expect(await operator.upload(testBuild('once@1.0.0', {}, 'other'))).toMatchObject({
      status: 409,
      key: 'version_taken',
    });
  });

  test('of two different uploads of one version at once, one wins whole', async () => {
    const codes = ['first', 'second'];
    const replies = await Promise.all(
      codes.map((code) => operator.upload(testBuild('race@1.0.0', {}, code))),
    );
    expect(replies.map(({ status }) => status).toSorted((a, b) => a - b)).toEqual([200, 409]);
    const served = await server.inject('/_terrace/remotes/race/1.0.0/remoteEntry.js');
    expect(served.body).toBe(codes[replies.findIndex(({ status }) => status === 200)]);
  });

  test.each([
    [
      'does not match its hash',
      (contents) => contents.set('browser/remoteEntry.js', Buffer.from('changed')),
    ],
    ['is missing', (contents) => contents.delete('server/render.cjs')],
    ['no hash for', (contents) => contents.set('../../outside.js', Buffer.from('extra'))],
  ])('an upload is refused when a file "%s"', async (reason, damage) => {
    const build = testBuild('damaged@1.0.0');
    damage(build.contents);
    expect(await operator.upload(build)).toMatchObject({
      status: 400,
      message: expect.stringContaining(reason),
    });
    expect(await published('damaged')).toEqual([]);
  });

  test('an upload that is cut off is never visible, and can be made again', async () => {
    const { manifest } = testBuild('cut@1.0.0');
    const { port } = new URL(await server.listen({ host: '127.0.0.1', port: 0 }));
    const socket = connect(Number(port), '127.0.0.1');
    const part = (name, text) =>
      `--b\r\ncontent-disposition: form-data; name="${name}"; filename="f"\r\n\r\n${text}`;
    socket.end(
      'POST /_terrace/registry/versions HTTP/1.1\r\nhost: localhost\r\nauthorization: Bearer operator\r\n' +
        'content-type: multipart/form-data; boundary=b\r\ncontent-length: 99999\r\n\r\n' +
        `${part('manifest.json', JSON.stringify(manifest))}\r\n${part('browser/remoteEntry.js', '/* cut')}`,
    );
    await once(socket.resume(), 'close');

    expect(await published('cut')).toEqual([]);
    expect((await release('staging', { cut: '1.0.0' })).key).toBe('not_published');
    expect((await operator.publish('cut@1.0.0')).data.isNew).toBe(true);
  });
});

describe('releasing', () => {
  test('teams that release at once lose nothing', async () => {
    const env = await newEnvironment('busy');
    const names = Array.from({ length: 8 }, (_, index) => `team${index}`);
    await publishAll(...names.map((name) => `${name}@1.0.0`));
    await Promise.all(names.map((name) => release(env, { [name]: '1.0.0' })));
    expect(Object.keys(await live(env))).toEqual(names);
  });

  test('of two releases at once that clash, the second is refused', async () => {
    const env = await newEnvironment('clash');
    const routes = [{ path: '/same', access: 'public', scripts: [] }];
    await Promise.all(
      ['left', 'right'].map((name) => operator.publish(`${name}@1.0.0`, { routes })),
    );
    const replies = await Promise.all(
      ['left', 'right'].map((name) => release(env, { [name]: '1.0.0' })),
    );
    expect(replies.map(({ status }) => status).toSorted((a, b) => a - b)).toEqual([200, 409]);
  });

  test('each rollback goes one release further back, and history has the mix of every moment', async () => {
    const env = await newEnvironment('steps');
    await publishAll('step@1.0.0', 'step@2.0.0', 'step@3.0.0');
    for (const version of ['1.0.0', '2.0.0', '3.0.0']) await release(env, { step: version });
    const rollBack = () => operator.act(env, 'rollback', { name: 'step' });
    expect((await rollBack()).data.stable).toEqual({ step: '2.0.0' });
    expect((await rollBack()).data.stable).toEqual({ step: '1.0.0' });
    expect((await rollBack()).key).toBe('no_rollback_target');

    const { data: entries } = await operator.call('GET', `/history?env=${env}`);
    expect(entries[0]).toMatchObject({
      actor: 'ana@example.test',
      action: 'rollback',
      summary: 'step 2.0.0 → 1.0.0',
    });
    const { data: then } = await operator.call(
      'GET',
      `/history?env=${env}&limit=1&at=${entries[2].at}`,
    );
    expect(then[0].stable).toEqual({ step: '3.0.0' });
  });

  test('a promotion moves everything or nothing, and forcing it is recorded', async () => {
    const [from, to] = [await newEnvironment('tested'), await newEnvironment('public')];
    await publishAll('good@1.0.0', 'good@1.1.0');
    await operator.publish('bad@1.0.0', { operations: ['GET missing'] });
    await release(from, { good: '1.0.0', bad: '1.0.0' }, { force: true });

    expect(await operator.act(to, 'promote', { from })).toMatchObject({
      status: 409,
      key: 'incompatible',
    });
    expect(await live(to)).toEqual({});
    await operator.act(to, 'promote', { from, names: ['good'] });
    expect(await live(to)).toEqual({ good: '1.0.0' });

    await operator.act(to, 'promote', { from, pinned: { good: '1.1.0' }, force: true });
    expect(await live(to)).toEqual({ good: '1.1.0', bad: '1.0.0' });
    const [latest] = (await operator.call('GET', `/history?env=${to}`)).data;
    expect(latest.overridden).toEqual([
      'bad@1.0.0 calls GET /api/missing, which the API does not serve.',
    ]);
  });

  test('a rollback that would break a neighbour is refused', async () => {
    const env = await newEnvironment('back');
    await operator.publish('old@1.0.0', {
      routes: [{ path: '/taken', access: 'public', scripts: [] }],
    });
    await publishAll('old@2.0.0', 'taken@1.0.0');
    await release(env, { old: '1.0.0' });
    await release(env, { old: '2.0.0', taken: '1.0.0' });
    expect((await operator.act(env, 'rollback', { name: 'old' })).message).toContain(
      'old@1.0.0 and taken@1.0.0 both claim the route /taken',
    );
  });
});

test("a publisher's token works within its scope, is stored hashed, and ends when revoked", async () => {
  const { data } = await operator.call('POST', '/tokens', {
    name: 'chat-ci',
    remotes: ['chat'],
    environments: ['staging'],
  });
  const team = clientFor(data.token);
  expect(
    JSON.stringify(await registry.db.selectFrom('publisher_tokens').selectAll().execute()),
  ).not.toContain(data.token.slice(-20));

  expect((await team.publish('chat@1.0.0')).status).toBe(200);
  expect((await team.act('staging', 'release', { versions: { chat: '1.0.0' } })).status).toBe(200);
  await operator.publish('other@1.0.0');
  await release('production', { other: '1.0.0' });
  const refusals = [
    await team.publish('payments@1.0.0'),
    await team.act('production', 'release', { versions: { chat: '1.0.0' } }),
    await team.act('production', 'mixes', { versions: { chat: '1.0.0' }, hours: 1 }),
    await team.act('staging', 'promote', { from: 'production' }),
    await team.call('POST', '/prune', {}),
    await team.call('POST', '/tokens', { name: 'more', remotes: [], environments: [] }),
    await team.call('GET', '/environments/staging'),
  ];
  expect(refusals.map(({ status }) => status)).toEqual(refusals.map(() => 403));

  await operator.call('DELETE', '/tokens/chat-ci');
  expect((await team.call('GET', '/status')).status).toBe(401);
});

test('pruning keeps what is live, a rollback target, in a signed mix or lately live', async () => {
  const env = await newEnvironment('pruned');
  await publishAll(...[1, 2, 3, 4, 5, 6, 7].map((major) => `aged@${major}.0.0`));
  const ageHistory = (days) =>
    sql`update release_history set at = at - make_interval(days => ${days}) where env = ${env}`.execute(
      registry.db,
    );
  await release(env, { aged: '1.0.0' });
  await release(env, { aged: '2.0.0' });
  await ageHistory(60);
  await release(env, { aged: '3.0.0' });
  await release(env, { aged: '4.0.0' });
  await operator.act(env, 'canary', { name: 'aged', version: '5.0.0', percent: 5 });
  await operator.act(env, 'mixes', { versions: { aged: '6.0.0' }, hours: 1 });
  await ageHistory(29);

  await operator.call('POST', '/prune', { dryRun: true });
  expect(await published('aged')).toHaveLength(7);
  await operator.call('POST', '/prune', {});
  expect(await published('aged')).toEqual(['2.0.0', '3.0.0', '4.0.0', '5.0.0', '6.0.0']);

  await ageHistory(2);
  await sql`update signed_mixes set expires_at = now()`.execute(registry.db);
  await operator.call('POST', '/prune', {});
  expect(await published('aged')).toEqual(['3.0.0', '4.0.0', '5.0.0']);

  expect((await operator.upload(testBuild('aged@1.0.0', {}, 'other'))).key).toBe('version_taken');
  expect((await operator.publish('aged@1.0.0')).data.isNew).toBe(true);
});
