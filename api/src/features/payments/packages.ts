import {
  checkPackageLimit,
  createPackage,
  getPackages,
} from '@terrace/contracts/payments/packages';
import { currencyDigits, toMajorUnits, toMinorUnits } from '@terrace/contracts/rules/money';
import { COUNTED_FEATURES } from '@terrace/contracts/rules/packages';
import { fieldRefusal } from '@terrace/infra/refusal';
import { type Call, implement } from '../../core/feature.ts';
import { checkEntitlement } from '../entitlements/entitlements.ts';
import { presentActivePackages, presentPackage } from './present-package.ts';

export const getPackagesRoute = implement(getPackages, async ({ db, user }) => {
  const packages = await db
    .selectFrom('packages')
    .selectAll()
    .where('is_active', '=', true)
    .orderBy('price_minor')
    .orderBy('id')
    .execute();
  const quotas = await db.selectFrom('package_features').selectAll().execute();
  const quotasOf = (id: number) => quotas.filter(({ package_id }) => package_id === id);
  return {
    data: packages.map((row) => presentPackage(row, quotasOf(row.id))),
    active_packages: user ? await presentActivePackages(db, user.id) : [],
  };
});

export const checkPackageLimitRoute = implement(checkPackageLimit, async ({ db, user, input }) => ({
  data: await checkEntitlement(db, user.id, input.type),
}));

function checkFeatures(features: Call<typeof createPackage>['input']['features']) {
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

export const createPackageRoute = implement(createPackage, async ({ db, input, settings }) => {
  checkFeatures(input.features);
  const currency = settings.currency_code;
  const priceMinor = toMinorUnits(input.price, currency);
  // Rounding could turn a paid package into a free one.
  if (toMajorUnits(priceMinor, currency) !== input.price) {
    const message = `A price in ${currency} has at most ${currencyDigits(currency)} decimals.`;
    throw fieldRefusal('price', 'too_precise', message);
  }

  const data = await db.transaction().execute(async (transaction) => {
    const row = await transaction
      .insertInto('packages')
      .values({
        name: input.name,
        price_minor: priceMinor,
        currency,
        duration_hours: input.duration,
      })
      .returningAll()
      .executeTakeFirstOrThrow();
    const quotas = input.features.map(({ type, limit }) => ({
      package_id: row.id,
      feature: type,
      quota: limit ?? null,
    }));
    await transaction.insertInto('package_features').values(quotas).execute();
    return presentPackage(row, quotas);
  });
  return { message: 'The package is on offer.', data };
});
