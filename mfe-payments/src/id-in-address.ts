import { pageNotFound } from '@terrace/sdk';

/** The `:id` of a page's address. One that cannot be an id is a page that does not exist. */
export function idInAddress({ id = '' }: Record<string, string | undefined>) {
  if (!/^[1-9]\d{0,8}$/.test(id)) throw pageNotFound();
  return Number(id);
}
