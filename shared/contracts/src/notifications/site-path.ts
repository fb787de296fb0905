import { requiredText } from '../core/fields.ts';
import { isSitePath } from '../rules/routes.ts';

export const sitePath = (maxLength: number) =>
  requiredText(maxLength).refine(isSitePath, 'Enter a path on this site, such as /search.');
