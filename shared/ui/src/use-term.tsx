import { termKey } from '@terrace/contracts/rules/languages';
import { useLanguage } from '@terrace/sdk';

/** Puts one of the operator's names, such as a category's or a choice's, in the page's language. */
export function useTerm() {
  const { file_name: translations } = useLanguage();
  return (name: string) => translations[termKey(name)] || name;
}
