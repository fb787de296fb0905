import { defineLabels } from '@terrace/sdk';
import english from './en.alerts.json' with { type: 'json' };

/** Apart from `useLabels`, so that a visitor on a property's page does not load these. */
export const useAlertLabels = defineLabels('chat', english);
