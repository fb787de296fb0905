import {
  createPackage,
  deletePackage,
  listPackages,
  updatePackage,
} from '@terrace/contracts/payments/packages';
import { COUNTED_FEATURES } from '@terrace/contracts/rules/packages';
import { errorCode } from '@terrace/infra/plain-error';
import { fieldRefusal, notFound, Refusal } from '@terrace/infra/refusal';
import { sql } from 'kysely';
import { type Call, implement } from '../../../core/feature.ts';
import { selectPackages } from '../../entitlements/terms.ts';
import { exactMinorUnits } from '../amounts.ts';
import { enabledGateways, requireChargeable } from '../gateways/connections.ts';
import { presentPackage } from './present-package.ts';

type Edit = Call<typeof createPackage>;

const FOREIGN_KEY_VIOLATION = '23503';

const holders = sql<number>`(
  select count(distinct user_id) from subscriptions
  where package_id = packages.id and ends_at > now()
)`;

export const listPackagesRoute = implement(listPackages, async ({ db }) => {
  const rows = await selectPackages(db)
    .select(holders.as('holders'))
    .orderBy('is_active', 'desc')
    .orderBy('price_minor')
    .orderBy('id')
    .execute();
  return { data: rows.map((row) => ({ ...row, ...presentPackage(row) })) };
});

function checkFeatures(features: Edit['input']['features']) {
  for (const [index, { type, limit }] of features.entries()) {
    if (features.findIndex((other) => other.type === type) < index) {
      throw fieldRefusal(`features.${index}.type`, 'repeated', `${type} is listed twice.`);
    }
    if (limit && !COUNTED_FEATURES.includes(type)) {
      const message = `${type} is either included or not, so it takes no limit.`;
      throw fieldRefusal(`features.${index}.limit`, 'not_counted', message);
    }
  }
}

async function savePackage(call: Edit, id?: number) {
  const { name, price, duration, features, is_active } = call.input;
  checkFeatures(features);
  const currency = call.settings.currency_code;
  const minor = exactMinorUnits(price, currency, 'price');
  for (const gateway of is_active ? await enabledGateways(call) : []) {
    requireChargeable(gateway.name, { minor, currency }, 'price');
  }

  const columns = { name, price_minor: minor, currency, duration_hours: duration, is_active };
  const quotas = features.map(({ type, limit }) => ({ feature: type, quota: limit ?? null }));
  return call.db.transaction().execute(async (transaction) => {
    const write = id
      ? transaction.updateTable('packages').set(columns).where('id', '=', id).returningAll()
      : transaction.insertInto('packages').values(columns).returningAll();
    const row = await write.executeTakeFirst();
    if (!row) throw notFound('This package');
    await transaction.deleteFrom('package_features').where('package_id', '=', row.id).execute();
    await transaction
      .insertInto('package_features')
      .values(quotas.map((quota) => ({ ...quota, package_id: row.id })))
      .execute();
    return presentPackage({ ...row, quotas });
  });
}

export const createPackageRoute = implement(createPackage, async (call) => ({
  message: 'The package is saved.',
  data: await savePackage(call),
}));

export const updatePackageRoute = implement(updatePackage, async (call) => ({
  message: 'The package is saved.',
  data: await savePackage(call, call.input.id),
}));

export const deletePackageRoute = implement(deletePackage, async ({ db, input }) => {
  const countIn = async (table: 'subscriptions' | 'transactions') => {
    const rows = db.selectFrom(table).where('package_id', '=', input.id);
    return (await rows.select(sql<number>`count(*)`.as('count')).executeTakeFirstOrThrow()).count;
  };
  try {
    await db
      .deleteFrom('packages')
      .where('id', '=', input.id)
      .returning('id')
      .executeTakeFirstOrThrow(() => notFound('This package'));
  } catch (error) {
    if (errorCode(error) !== FOREIGN_KEY_VIOLATION) throw error;
    const uses = `subscriptions: ${await countIn('subscriptions')}, transactions: ${await countIn('transactions')}`;
    const message = `This package is in use (${uses}). Take it off offer instead.`;
    throw new Refusal(409, 'package_in_use', message);
  }
  return { message: 'The package is deleted.', data: null };
});
