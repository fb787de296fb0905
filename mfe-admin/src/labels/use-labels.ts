import { defineLabels } from '@terrace/sdk';
import content from './en.content.json' with { type: 'json' };
import common from './en.json' with { type: 'json' };
import money from './en.money.json' with { type: 'json' };
import site from './en.site.json' with { type: 'json' };

const english = { ...common, ...content, ...money, ...site };

export const useLabels = defineLabels('admin', english);

export type LabelKey = keyof typeof english;
export type Label = ReturnType<typeof useLabels>;
