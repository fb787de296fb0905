import type { Feature } from '../../core/feature.ts';
import { currencyRoutes } from './currency/change-currency.ts';
import { editLanguageRoutes } from './edit-languages.ts';
import { getLanguageRoute, saveLanguageRoute } from './languages.ts';
import { sayWhenToRetry } from './maintenance.ts';
import { operatorRoute } from './operator.ts';
import { updateSettingsRoute } from './update-settings.ts';
import { webSettingsRoute } from './web-settings.ts';

export const settings: Feature = {
  name: 'settings',
  routes: [
    operatorRoute,
    webSettingsRoute,
    updateSettingsRoute,
    getLanguageRoute,
    saveLanguageRoute,
    ...editLanguageRoutes,
    ...currencyRoutes,
  ],
  registerRaw: sayWhenToRetry,
};
