import { MIX_SIGNATURE_PARAMETER, withMix } from '@terrace/contracts/rules/releases';
import { isSitePath } from '@terrace/contracts/rules/routes';
import { PlainError } from '@terrace/infra/plain-error';
import { parseMix } from '../../registry/mix-text.ts';
import { printResult } from '../output.ts';
import { connectToRegistry } from '../registry-client.ts';

const HOURS_IN: Record<string, number> = { s: 1 / 3600, m: 1 / 60, h: 1, d: 24 };

function hoursOf(duration: string): number {
  const [, amount, unit = ''] = /^(\d+)([smhd])$/.exec(duration) ?? [];
  const hours = Number(amount) * (HOURS_IN[unit] ?? NaN);
  if (hours > 0) return hours;
  throw new PlainError('--expires takes a duration such as 30m, 12h or 7d.');
}

export async function mix(
  labels: string[],
  { env, expires, path }: { env: string; expires: string; path: string },
) {
  const versions = parseMix(labels.join());
  if (!isSitePath(path)) throw new PlainError('--path takes a path on the site, such as /search.');
  const registry = await connectToRegistry();
  const { signature, expiresAt, hosts } = await registry.inEnvironment<{
    signature: string;
    expiresAt: string;
    hosts: string[];
  }>(env, 'mixes', { versions, hours: hoursOf(expires) });

  const link = new URL(path, registry.origin);
  if (hosts[0] && !hosts.includes('*') && !hosts.includes(link.hostname)) link.hostname = hosts[0];
  link.search = `${withMix(link.search, versions)}&${MIX_SIGNATURE_PARAMETER}=${signature}`;
  printResult({ url: link.href, expiresAt }, ({ url }) => url);
}
