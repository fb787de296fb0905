import type { LiveHint } from '@terrace/contracts/chat/live';
import type { Signal } from '@terrace/infra/signals';
import type { Database } from '../../../core/database.ts';
import type { Services } from '../../../core/services.ts';

/** One user by id, several, all staff, or all who are connected. */
export type Audience = number | number[] | 'staff' | 'everyone';

export const liveSignal: Signal<{ audience: Audience; hint: LiveHint }> = { name: 'chat.live' };

/** Tells people's open pages, on any instance, to read again, if the transaction commits. */
export const tellLive = (
  { signals }: Pick<Services, 'signals'>,
  transaction: Database,
  audience: Audience,
  hint: LiveHint,
) => signals.send(liveSignal, { audience, hint }, transaction);
