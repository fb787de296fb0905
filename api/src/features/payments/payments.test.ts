import { sql } from 'kysely';
import { describe, expect, test } from 'vitest';
import { startTestApi } from '../../testing/test-api.ts';
import { createTestPackage } from '../../testing/test-users.ts';
import { spendAllowance } from '../entitlements/entitlements.ts';

const api = await startTestApi();
const finance = await api.signUp({ role: 'finance' });
const starter = await createTestPackage(api.db, { property_list: 2 });
const paid = await createTestPackage(api.db, { project_access: null }, 1999);

const claim = (member, package_id = starter) => member.post('assign_package', { package_id });

describe('a free package', () => {
  test('opens its gates, shows its use and is recorded', async () => {
    const member = await api.signUp();
    const gate = async () =>
      (await member.get('check-package-limit', { type: 'property_list' })).data;
    expect((await gate()).package_available).toBe(false);

    await claim(member);
    await spendAllowance(api.db, member.user.id, 'property_list');

    expect((await gate()).limit_available).toBe(true);
    const [held] = (await member.get('get-package')).active_packages;
    expect(held.features).toMatchObject([{ type: 'property_list', used_limit: 1, total_limit: 2 }]);
    expect(Date.parse(held.end_date) - Date.parse(held.start_date)).toBe(720 * 3600_000);
    expect((await member.get('get_payment_details')).data).toMatchObject([
      { package: { id: starter }, amount: 0, payment_type: 'free', payment_status: 'success' },
    ]);
    expect((await member.get('get_payment_details', { payment_type: 'bank transfer' })).total).toBe(
      0,
    );
    expect((await finance.get('get_payment_details')).total).toBe(0);
    expect((await api.visitor.get('get-package')).active_packages).toEqual([]);
  });

  test('is granted once to simultaneous calls, and again when it has ended', async () => {
    const member = await api.signUp();
    const replies = await Promise.all(Array.from({ length: 12 }, () => claim(member)));
    expect(replies.filter(({ key }) => key === 'package_already_active')).toHaveLength(11);
    expect((await member.get('get_payment_details')).total).toBe(1);

    await sql`update subscriptions set ends_at = now() - interval '1 second'
      where user_id = ${member.user.id}`.execute(api.db);
    expect((await claim(member)).status).toBe(200);
  });

  test('cannot be a paid, withdrawn or unknown one', async () => {
    const member = await api.signUp();
    const withdrawn = await createTestPackage(api.db, {});
    await api.db
      .updateTable('packages')
      .set({ is_active: false })
      .where('id', '=', withdrawn)
      .execute();

    expect((await claim(member, paid)).key).toBe('package_not_free');
    expect((await claim(member, withdrawn)).status).toBe(404);
    expect((await claim(member, 99_999)).status).toBe(404);
    const { data, active_packages } = await member.get('get-package');
    expect(data.map(({ id }) => id)).toEqual([starter, paid]);
    expect(active_packages).toEqual([]);
  });
});

describe('finance staff', () => {
  const features = [{ type: 'project_access' }, { type: 'property_list', limit: 10 }];
  const offer = (fields, caller = finance) =>
    caller.post('admin/packages', { name: 'Pro', price: 49.99, duration: 24, features, ...fields });

  test('offer a package to visitors', async () => {
    const { data } = await offer({});
    expect(data).toMatchObject({ package_type: 'paid', price: 49.99, duration: 24 });
    expect(data.features).toMatchObject([
      { type: 'property_list', limit_type: 'limited', limit: 10 },
      { type: 'project_access', limit_type: 'unlimited', limit: null },
    ]);
    expect((await api.visitor.get('get-package')).data).toContainEqual(data);
  });

  test.each([
    ['price', { price: 0.001 }],
    ['features.2.type', { features: [...features, { type: 'property_list' }] }],
    ['features.0.limit', { features: [{ type: 'project_access', limit: 3 }] }],
  ])('are told what is wrong with %s', async (field, fields) => {
    expect(Object.keys((await offer(fields)).details)).toEqual([field]);
  });

  test('give a paid package away, which members cannot', async () => {
    const member = await api.signUp();
    const grant = { user_id: member.user.id, package_id: paid };
    expect((await member.post('admin/subscriptions', grant)).status).toBe(403);
    expect((await offer({}, member)).status).toBe(403);
    expect((await finance.post('admin/subscriptions', { ...grant, user_id: 99_999 })).status).toBe(
      404,
    );

    await finance.post('admin/subscriptions', grant);
    expect((await member.get('get_payment_details')).data).toMatchObject([
      { amount: 0, package: { price: 19.99 } },
    ]);
    const gate = await member.get('check-package-limit', { type: 'project_access' });
    expect(gate.data.feature_available).toBe(true);
  });
});

test('transactions outlive the account that made them', async () => {
  const member = await api.signUp();
  await claim(member);
  const [{ id }] = (await member.get('get_payment_details')).data;
  await api.db.deleteFrom('users').where('id', '=', member.user.id).execute();
  const kept = await api.db
    .selectFrom('transactions')
    .select('user_id')
    .where('id', '=', id)
    .execute();
  expect(kept).toEqual([{ user_id: null }]);
});

test('a public key is shown without switching its gateway on', async () => {
  await api.settingsStore.update({ stripe_publishable_key: 'pk_test_1' });
  const { data } = await finance.get('get_payment_settings');
  expect(data).toContainEqual({ type: 'stripe_publishable_key', data: 'pk_test_1' });
  expect(data).toContainEqual({ type: 'stripe_gateway', data: '0' });
});
