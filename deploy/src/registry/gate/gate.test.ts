import { describe, expect, test } from 'vitest';
import { z } from 'zod';
import { TEST_PLATFORM as platform, testBuild } from '../../testing/test-builds.ts';
import { judgeChange } from './judge-change.ts';
import { misfits } from './schema-fit.ts';

const schema = (shape) => z.toJSONSchema(z.object(shape));
const remote = (label, changes?) => testBuild(label, changes).manifest;
const sends = (shape) => ({ events: { sends: { bought: schema(shape) }, hears: {} } });
const hears = (shape) => ({ events: { sends: {}, hears: { bought: schema(shape) } } });
const offers = (shape) => ({ slots: { offers: { contact: schema(shape) }, fills: {} } });
const fills = (shape) => ({ slots: { offers: {}, fills: { contact: schema(shape) } } });
const routes = (...paths) => ({
  routes: paths.map((path) => ({ path, access: 'public', scripts: [] })),
});

const objections = (before, after, more = {}) =>
  judgeChange({ remotes: before, platform }, { remotes: after, platform, ...more }).map(
    ({ message }) => message,
  );

describe('a payload', () => {
  const id = z.int();
  test.each([
    ['gains a field', { id, note: z.string() }, { id }],
    ['is read for a new optional field', { id }, { id, note: z.string().optional() }],
    ['makes an optional field required', { id }, { id: id.optional() }],
    ['narrows a number', { id }, { id: z.number() }],
    ['drops a choice', { kind: z.enum(['a']) }, { kind: z.enum(['a', 'b']) }],
    ['is a choice where text will do', { kind: z.enum(['a', 'b']) }, { kind: z.string() }],
    ['stops being nullable', { id }, { id: id.nullable() }],
    [
      'gains a nested field',
      { items: z.array(z.object({ id, more: id })) },
      { items: z.array(z.object({ id })) },
    ],
    ['is read as anything', { id }, { id: z.unknown() }],
  ])('fits when it %s', (_, given, expected) => {
    expect(misfits(schema(given), schema(expected))).toEqual([]);
  });

  test.each([
    ['loses a field', {}, { id }, 'id'],
    ['makes a field optional', { id: id.optional() }, { id }, 'id'],
    ['changes a type', { id: z.string() }, { id }, 'id'],
    ['changes an optional type', { id: z.string().optional() }, { id: id.optional() }, 'id'],
    ['widens a number', { id: z.number() }, { id }, 'id'],
    ['becomes nullable', { id: id.nullable() }, { id }, 'id'],
    ['becomes anything', { id: z.unknown() }, { id }, 'id'],
    ['gains a choice', { kind: z.enum(['a', 'b']) }, { kind: z.enum(['a']) }, 'kind'],
    [
      'changes deep down',
      { items: z.array(z.object({ id: z.string() })) },
      { items: z.array(z.object({ id })) },
      'items[].id',
    ],
    [
      'changes the values of a map',
      { by: z.record(z.string(), z.string()) },
      { by: z.record(z.string(), id) },
      'by.*',
    ],
    [
      'changes part of a pair',
      { at: z.tuple([id, z.string()]) },
      { at: z.tuple([id, id]) },
      'at[1]',
    ],
  ])('does not fit when it %s', (_, given, expected, field) => {
    expect(misfits(schema(given), schema(expected)).map((misfit) => misfit.field)).toEqual([field]);
  });
});

describe('a refusal names both sides and the field, for', () => {
  test('a shared library', () => {
    expect(
      objections(
        [],
        [remote('chat@2.0.0', { shared: { '@terrace/sdk': '^1.3.0', vue: '^3.0.0' } })],
      ),
    ).toEqual([
      'chat@2.0.0 needs @terrace/sdk ^1.3.0, but the shell provides 1.2.0.',
      'chat@2.0.0 needs vue ^3.0.0, but the shell provides none.',
    ]);
  });

  test('a route, whatever its parameters are called', () => {
    const catalogue = remote('catalogue@1.0.0', routes('/homes/:slug'));
    const chat = remote('chat@2.0.0', routes('/homes/:id', '/homes/new', '/api/chat'));
    expect(objections([catalogue], [catalogue, chat])).toEqual([
      'chat@2.0.0 and the shell both claim the route /api/chat.',
      'catalogue@1.0.0 and chat@2.0.0 both claim the route /homes/:slug.',
    ]);
  });

  test('an event, whichever side changes', () => {
    const [payments, listings] = [
      remote('payments@1.0.0', sends({ id: z.int() })),
      remote('listings@1.0.0', hears({ id: z.int() })),
    ];
    expect(
      objections(
        [payments, listings],
        [remote('payments@2.0.0', sends({ id: z.string() })), listings],
      ),
    ).toEqual([
      'payments@2.0.0 sends the event bought with string as "id", but listings@1.0.0 expects integer.',
    ]);
    expect(
      objections(
        [payments, listings],
        [payments, remote('listings@2.0.0', hears({ plan: z.string() }))],
      ),
    ).toEqual([
      'payments@1.0.0 sends the event bought with nothing as "plan", but listings@2.0.0 expects string.',
    ]);
  });

  test("a slot's props, and a slot that is taken away while it is filled", () => {
    const live = [
      remote('catalogue@1.0.0', offers({ ownerId: z.int() })),
      remote('chat@1.0.0', fills({ ownerId: z.int() })),
    ];
    expect(
      objections(live, [remote('catalogue@2.0.0', offers({ owner: z.int() })), live[1]]),
    ).toEqual([
      'catalogue@2.0.0 offers the slot contact with nothing as "ownerId", but chat@1.0.0 expects integer.',
    ]);
    expect(objections(live, [remote('catalogue@3.0.0'), live[1]])).toEqual([
      'catalogue@3.0.0 no longer offers the slot contact, which chat@1.0.0 fills.',
    ]);
  });

  test('an API operation, whether the remote or the API is new', () => {
    const chat = remote('chat@1.0.0', {
      operations: ['GET web-settings', 'POST admin/properties/:key/approve'],
    });
    expect(objections([], [chat])).toEqual([]);
    expect(
      objections([chat], [chat], {
        platform: { ...platform, operations: platform.operations.slice(1) },
      }),
    ).toEqual(['chat@1.0.0 calls GET /api/web-settings, which the API does not serve.']);
  });
});

test('a fill may be released before its slot, and both sides may change together', () => {
  expect(objections([], [remote('chat@1.0.0', fills({ id: z.int() }))])).toEqual([]);
  const pair = (version, id) => [
    remote(`payments@${version}`, sends({ id })),
    remote(`listings@${version}`, hears({ id })),
  ];
  expect(objections(pair('1.0.0', z.int()), pair('2.0.0', z.string()))).toEqual([]);
});

test("a problem that was forced does not block other teams, but does block its own remote's next version", () => {
  const broken = (version) => remote(`chat@${version}`, { operations: ['GET missing'] });
  expect(objections([broken('1.0.0')], [broken('1.0.0'), remote('listings@1.0.0')])).toEqual([]);
  expect(objections([broken('1.0.0')], [broken('1.1.0')])).toHaveLength(1);
});

test("a release must also fit a neighbour's canary", () => {
  const canaries = [remote('listings@2.0.0', hears({ id: z.int() }))];
  const before = { remotes: [remote('listings@1.0.0')], canaries, platform };
  const after = { ...before, remotes: [...before.remotes, remote('payments@1.0.0', sends({}))] };
  expect(judgeChange(before, after).map(({ sides }) => sides)).toEqual([
    ['payments@1.0.0', 'listings@2.0.0'],
  ]);
});
