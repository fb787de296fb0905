export const PACKAGES_PATH = '/subscription-plan';
export const SUBSCRIPTION_PATH = '/user/subscription';
export const TRANSACTIONS_PATH = '/user/transaction-history';
