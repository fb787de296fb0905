export { PACKAGES_PATH, SUBSCRIPTION_PATH } from '@terrace/contracts/rules/packages';

export const TRANSACTIONS_PATH = '/user/transaction-history';
