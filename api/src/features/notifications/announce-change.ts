import type { Database } from '../../core/database.ts';
import type { Services } from '../../core/services.ts';
import { tellLive } from '../chat/live/tell-live.ts';

/** Makes the member's open pages read their notifications again. */
export const announceChange = (services: Services, transaction: Database, userId: number) =>
  tellLive(services, transaction, userId, { type: 'notification' });
