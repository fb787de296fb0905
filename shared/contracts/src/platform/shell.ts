import { defineEvent } from '../core/event.ts';
import { id } from '../core/fields.ts';
import { defineSlot } from '../core/slot.ts';

/** Sent in every tab, also when a stored session is restored. */
export const signedIn = defineEvent('session.signed-in', { userId: id });

/** Sent in every tab, also when the server ends the session. */
export const signedOut = defineEvent('session.signed-out', {});

/** Room for one 40 px icon button per remote, beside the signed-in person's menu. */
export const headerActions = defineSlot('shell.header-actions', {});
