import { remoteName, remoteVersion } from '@terrace/contracts/core/manifest';
import type { Mix } from '@terrace/contracts/rules/releases';
import { Refusal } from '@terrace/infra/refusal';

const MAX_REMOTES = 40;

/** Reads `catalogue@1.2.0,chat@0.9.1`. Only names and versions fit, so a mix can never name a URL. */
export function parseMix(text: string): Mix {
  const refuse = (message: string) => new Refusal(400, 'bad_mix', message);
  const items = text
    .split(',')
    .map((item) => item.trim())
    .filter(Boolean);
  if (items.length > MAX_REMOTES) throw refuse(`A mix can name ${MAX_REMOTES} remotes.`);

  const mix: Mix = {};
  for (const item of items) {
    const [name = '', version = '', ...rest] = item.split('@');
    if (
      rest.length > 0 ||
      !remoteName.safeParse(name).success ||
      !remoteVersion.safeParse(version).success
    ) {
      throw refuse(`"${item.slice(0, 80)}" is not NAME@VERSION, such as chat@1.4.0.`);
    }
    if (Object.hasOwn(mix, name)) throw refuse(`${name} is named twice.`);
    mix[name] = version;
  }
  return mix;
}
