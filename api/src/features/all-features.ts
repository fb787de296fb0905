import type { Feature } from '../core/feature.ts';
import { accounts } from './accounts/feature.ts';
import { catalogue } from './catalogue/feature.ts';
import { chat } from './chat/feature.ts';
import { imports } from './imports/feature.ts';
import { listings } from './listings/feature.ts';
import { mail } from './mail/feature.ts';
import { media } from './media/feature.ts';
import { notifications } from './notifications/feature.ts';
import { payments } from './payments/feature.ts';
import { savedSearches } from './saved-searches/feature.ts';
import { settings } from './settings/feature.ts';
import { staff } from './staff/feature.ts';

export const allFeatures: readonly Feature[] = [
  accounts,
  catalogue,
  chat,
  imports,
  listings,
  mail,
  media,
  notifications,
  payments,
  savedSearches,
  settings,
  staff,
];
