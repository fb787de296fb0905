import type { accountSettings } from '@terrace/contracts/account/settings';
import type { z } from 'zod';

export const accountDefaults: z.output<typeof accountSettings> = { phone_country: 'US' };
