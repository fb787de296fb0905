import type { ImportChoices } from '@terrace/contracts/imports/imports';
import type { AreaUnit } from '@terrace/contracts/rules/units';

/** What the operator and the site's settings say about how to read a file. */
export interface ImportOptions {
  siteCurrency: string;
  siteAreaUnit: AreaUnit;
  siteLanguage: string;
  /** Of prices that do not name their own. */
  currency?: string;
  /** From `currency` to the site's. */
  rate?: number;
  photos?: boolean;
  mapping?: ImportChoices['mapping'];
}
