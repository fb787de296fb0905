import {
  type Mix,
  MIX_PARAMETER,
  MIX_SIGNATURE_PARAMETER,
} from '@terrace/contracts/rules/releases';
import { Refusal } from '@terrace/infra/refusal';
import { parseMix } from '../mix-text.ts';
import { checkMixSignature } from '../signatures.ts';
import type { Environment } from '../tables.ts';

/** Holds the mix as its link had it, and is checked again on every request. */
export const MIX_COOKIE = 'terrace-mix';

export interface RequestedMix {
  text: string;
  signature: string;
}

export function mixInAddress(url: string): RequestedMix | undefined {
  if (!url.includes(MIX_PARAMETER)) return undefined;
  const query = new URLSearchParams(url.slice(url.indexOf('?') + 1));
  const text = query.get(MIX_PARAMETER);
  return text === null ? undefined : { text, signature: query.get(MIX_SIGNATURE_PARAMETER) ?? '' };
}

export function mixInCookie(cookie: string | undefined): RequestedMix | undefined {
  const [text, signature = ''] = cookie?.split('~') ?? [];
  return text ? { text, signature } : undefined;
}

const SIGNATURE_REFUSALS = {
  forged: 'This site takes a mix only from a signed link, which "terrace mix" makes.',
  expired: 'This link to a mix has expired.',
};

/** The versions to pin, if the environment allows them to this request. */
export function authoriseMix(
  { open_mixes: isOpen, secret }: Environment,
  { text, signature }: RequestedMix,
): Mix {
  if (isOpen || text === '') return parseMix(text);
  let verdict: ReturnType<typeof checkMixSignature> = 'forged';
  try {
    const mix = parseMix(text);
    verdict = checkMixSignature(secret, mix, signature);
    if (verdict === 'valid') return mix;
  } catch {
    // A public site does not repeat what a stranger's link says, so a malformed mix is just unsigned.
  }
  throw new Refusal(
    403,
    'mix_not_signed',
    SIGNATURE_REFUSALS[verdict === 'expired' ? 'expired' : 'forged'],
  );
}
