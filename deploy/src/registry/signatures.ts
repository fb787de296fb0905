import { createHmac, timingSafeEqual } from 'node:crypto';
import { formatMix, type Mix } from '@terrace/contracts/rules/releases';

/** `purpose` keeps a signature made for one use from passing for another. */
export const sign = (secret: string, purpose: string, text: string) =>
  createHmac('sha256', secret).update(`${purpose}\n${text}`).digest('base64url').slice(0, 32);

export function isSigned(
  secret: string,
  purpose: string,
  text: string,
  signature: string,
): boolean {
  const expected = Buffer.from(sign(secret, purpose, text));
  const given = Buffer.from(signature);
  return given.length === expected.length && timingSafeEqual(given, expected);
}

/** The time at which it expires, in seconds, and the signature of that and the mix. */
export function signMix(secret: string, mix: Mix, expiresAt: Date): string {
  const expiry = Math.floor(expiresAt.getTime() / 1000);
  return `${expiry}.${sign(secret, 'mix', `${expiry} ${formatMix(mix)}`)}`;
}

export function checkMixSignature(
  secret: string,
  mix: Mix,
  signed: string,
): 'valid' | 'expired' | 'forged' {
  const [expiry = '', signature = ''] = signed.split('.');
  if (!isSigned(secret, 'mix', `${expiry} ${formatMix(mix)}`, signature)) return 'forged';
  return Number(expiry) * 1000 > Date.now() ? 'valid' : 'expired';
}
