import { defineEvent } from '../core/event.ts';
import { id } from '../core/fields.ts';

/** The signed-in person has gained a package, so gates that were shut may now be open. */
export const packageGranted = defineEvent('payments.package-granted', { packageId: id });
