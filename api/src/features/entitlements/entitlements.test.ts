import { sql } from 'kysely';
import { expect, test } from 'vitest';
import { startTestApi } from '../../testing/test-api.ts';
import { createTestPackage } from '../../testing/test-users.ts';
import { checkEntitlement, grantPackage, spendAllowance } from './entitlements.ts';

const { db, signUp } = await startTestApi();

const memberWith = async (quotas?) => (await signUp({ quotas })).user.id;
const spend = (userId) =>
  db
    .transaction()
    .execute((transaction) => spendAllowance(transaction, userId, 'property_list'))
    .then(
      () => 'spent',
      (refusal) => refusal.key,
    );
const endIn = (subscriptionId, interval) =>
  sql`update subscriptions set ends_at = now() + ${interval}::text::interval
    where id = ${subscriptionId}`.execute(db);
const grant = async (userId, quotas) =>
  grantPackage(db, userId, await createTestPackage(db, quotas));

test('a refusal says which gate is shut', async () => {
  expect(await spend(await memberWith())).toBe('not_subscribed');
  expect(await spend(await memberWith({ project_list: 1 }))).toBe('feature_not_included');

  const member = await memberWith({ property_list: 1 });
  expect([await spend(member), await spend(member)]).toEqual(['spent', 'limit_reached']);
  expect(await checkEntitlement(db, member, 'property_list')).toEqual({
    package_available: true,
    feature_available: true,
    limit_available: false,
  });
});

test.each([
  [3, 3],
  [null, 20],
])('a quota of %s lets %i of 20 simultaneous uses through', async (quota, allowed) => {
  const member = await memberWith({ property_list: quota });
  const outcomes = await Promise.all(Array.from({ length: 20 }, () => spend(member)));
  expect(outcomes.filter((outcome) => outcome === 'spent')).toHaveLength(allowed);
  expect(outcomes.filter((outcome) => outcome === 'limit_reached')).toHaveLength(20 - allowed);
});

test('work that fails spends nothing', async () => {
  const member = await memberWith({ property_list: 1 });
  const failing = db.transaction().execute(async (transaction) => {
    await spendAllowance(transaction, member, 'property_list');
    throw new Error('The listing was not saved.');
  });
  await expect(failing).rejects.toThrow('not saved');
  expect(await spend(member)).toBe('spent');
});

test('the package that ends first is spent first, and an ended one allows nothing', async () => {
  const member = await memberWith();
  const later = await grant(member, { property_list: 1 });
  const sooner = await grant(member, { property_list: 5 });
  await endIn(sooner.id, '1 hour');
  await spend(member);

  await endIn(sooner.id, '-1 second');
  expect([await spend(member), await spend(member)]).toEqual(['spent', 'limit_reached']);
  await endIn(later.id, '-1 second');
  expect(await spend(member)).toBe('not_subscribed');
});

test('editing a package leaves what was granted as it was', async () => {
  const member = await memberWith();
  const { package_id } = await grant(member, { property_list: 1 });
  await db.deleteFrom('package_features').where('package_id', '=', package_id).execute();
  expect(await spend(member)).toBe('spent');
});
