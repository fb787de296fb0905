import { startTestApi } from '@terrace/api/testing/test-api';
import { startTestHost } from '@terrace/api/testing/test-host';
import { STAFF_ROLES } from '@terrace/contracts/rules/roles';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { callOperation, type Described, operations, providersAt } from './operations.ts';
import { createOwner, EVERYTHING, PRIVATE, recordsOf, UNREVIEWED } from './owner.ts';
import { namesRecord, sampleFields } from './sample-input.ts';

const host = await startTestHost();
const api = await startTestApi(providersAt(host.origin));
// A job that changed the owner's rows during a stranger's call would be taken for the stranger's doing.
const releaseJobs = await api.holdJobs();
afterAll(releaseJobs);
const owner = await createOwner(api);

/** Kept by hand, so that opening a write to visitors takes two edits. */
const PUBLIC_WRITES = [
  'contct_us',
  'forgot-password',
  'get-otp',
  'phone-number',
  'properties/:id/views',
  'reset-password',
  'unsubscribe',
  'user-register',
  'user_signup',
  'verify-otp',
];

/** These end or change the account that calls them, so each caller is a new one. */
const USES_UP_CALLER = /^POST (before-logout|delete_user|account\/|block-user)/;

/** Optional by their schemas, yet their operations do little without them. */
const OFTEN_NEEDED = ['message', 'reason_id', 'time'];

const isForStaff = ({ access }: Described) => typeof access !== 'string';
const allows = ({ access }: Described, role: string) =>
  typeof access === 'string' || role === 'admin' || access.includes(role);

const mayReadReceipt = ({ path }: Described, role: string) =>
  path === 'get-payment-receipt' && ['finance', 'admin'].includes(role);

/** The ways to aim an operation at the owner: at their public and their hidden records, by each field. */
function aimedInputs({ schema }: Described, { id, slugs }) {
  const optional = Object.keys(schema.properties ?? {}).filter(
    (name) => namesRecord(name) && !schema.required?.includes(name),
  );
  const choices = [optional, ...(optional.length > 1 ? optional.map((name) => [name]) : [])];
  const inputs = choices.flatMap((chosen) =>
    [
      [0, 0],
      [1, 0],
      [0, 1],
      [1, 1],
    ].map(([record, person]) => {
      const aim = { id: id + record, slug: slugs[record], address: host.origin };
      const fields = sampleFields(
        schema,
        aim,
        (name) => chosen.includes(name) || OFTEN_NEEDED.includes(name),
      );
      for (const name of Object.keys(fields).filter((field) =>
        /user_?id$|^(receiver|sender|owner)_id$/.test(field),
      ))
        fields[name] = id + person;
      return fields;
    }),
  );
  return [...new Map(inputs.map((fields) => [JSON.stringify(fields), fields])).values()];
}

const members = {};
async function tokenOf(role: string, operation: Described) {
  const signUp = () => api.signUp({ role, quotas: EVERYTHING });
  return (await (USES_UP_CALLER.test(operation.id) ? signUp() : (members[role] ??= signUp())))
    .token;
}

test('staff operations are those below admin/, and visitors can write only what is listed', () => {
  const misplaced = operations.filter((one) => isForStaff(one) !== one.path.startsWith('admin/'));
  expect(misplaced.map(({ id }) => id)).toEqual([]);
  const open = operations.filter(({ access, method }) => access === 'public' && method !== 'GET');
  expect(open.map(({ path }) => path).toSorted()).toEqual(PUBLIC_WRITES);
});

describe.each(['visitor', 'member', ...STAFF_ROLES])('%s', (role) => {
  const isLetIn = (one: Described) =>
    role === 'visitor' ? one.access === 'public' : allows(one, role);
  const call = async (operation: Described, fields) =>
    callOperation(
      api.server,
      operation,
      fields,
      role === 'visitor' ? undefined : await tokenOf(role, operation),
    );

  test('is refused all that is for others', async () => {
    const refusal = role === 'visitor' ? 'not_signed_in' : 'not_allowed';
    for (const operation of operations.filter((one) => !isLetIn(one)))
      expect((await call(operation, aimedInputs(operation, owner)[0])).key, operation.id).toBe(
        refusal,
      );
  });

  // Staff at their work come last, below. The demo's outbox shows everybody's mail on purpose.
  const asStranger = operations.filter(
    (one) => isLetIn(one) && !isForStaff(one) && one.path !== 'outbox',
  );

  test.each(asStranger)("$id neither shows nor changes what is the owner's", async (operation) => {
    const secrets = [
      ...(mayReadReceipt(operation, role) ? [] : [PRIVATE]),
      ...(['moderator', 'admin'].includes(role) ? [] : [UNREVIEWED]),
    ];
    const readRecords = async () => operation.method !== 'GET' && recordsOf(api, owner.id);
    const before = await readRecords();

    for (const fields of aimedInputs(operation, owner)) {
      const { status, text } = await call(operation, fields);
      expect(status).toBeLessThan(500);
      expect(
        secrets.filter((secret) => text.includes(secret)),
        JSON.stringify(fields),
      ).toEqual([]);
    }
    expect(await readRecords()).toEqual(before);
  });
});

// Were the inputs above malformed, or aimed at nothing, their refusals would prove nothing.
describe('the owner, with the same input', () => {
  // Nobody can report their own listing.
  const forOwners = operations.filter(
    ({ access, path }) => access === 'user' && path !== 'add_reports',
  );

  test.each(forOwners)('$id', async (operation) => {
    const picksRecord = Object.keys(operation.schema.properties ?? {}).some(namesRecord);
    const isWrite = operation.method !== 'GET';
    const own = isWrite && picksRecord ? await createOwner(api) : owner;
    const token = isWrite && !picksRecord ? await tokenOf('member', operation) : own.token;
    const replies = [];
    for (const fields of aimedInputs(operation, own))
      replies.push(await callOperation(api.server, operation, fields, token));

    const outcomes = replies.map(({ status, message }) => `${status} ${message}`);
    // 409: it is theirs, but not in a state for this.
    expect(outcomes.join('\n')).toMatch(picksRecord ? /^(200|409) /m : /^(200|400|403|404|409) /);
  });
});

describe.each(STAFF_ROLES)('%s at work', (role) => {
  beforeAll(releaseJobs);

  const own = operations.filter((operation) => isForStaff(operation) && allows(operation, role));
  test.each(own)('$id', async (operation) => {
    const [fields] = aimedInputs(operation, owner);
    const reply = await callOperation(
      api.server,
      operation,
      fields,
      await tokenOf(role, operation),
    );
    expect(['not_signed_in', 'not_allowed']).not.toContain(reply.key);
    expect(reply.status).toBeLessThan(500);
  });
});
