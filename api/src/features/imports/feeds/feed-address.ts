import type { Vault } from '@terrace/infra/vault';
import type { FeedAddress } from '../tables.ts';

const through = (change: (text: string) => string, { url, token }: FeedAddress): FeedAddress => ({
  url: change(url),
  token: token && change(token),
});

/** The URL is sealed too, since many feeds carry their key in its query. */
export const sealAddress = (vault: Vault, address: FeedAddress) =>
  through((text) => vault.seal(text), address);

export const openAddress = (vault: Vault, stored: FeedAddress) =>
  through((text) => vault.open(text), stored);
