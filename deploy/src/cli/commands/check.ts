import { existsSync } from 'node:fs';
import { PlainError } from '@terrace/infra/plain-error';
import type { Candidates } from '../../registry/check.ts';
import { operationsIn, shellDescription } from '../../registry/gate/platform.ts';
import { parseMix } from '../../registry/mix-text.ts';
import { readJson, readManifest, readManifestJson } from '../../site/build-folder.ts';
import { printResult } from '../output.ts';
import { connectToRegistry } from '../registry-client.ts';

async function thisCheckout(): Promise<Candidates> {
  const { buildBundled, bundledBuilds } = await import('../../site/bundled-builds.ts');
  const { ownPlatform } = await import('../../site/own-platform.ts');
  await buildBundled(console.error);
  return ownPlatform(shellDescription.parse(await readManifestJson(bundledBuilds().shell.output)));
}

async function addTarget(candidates: Candidates, target: string): Promise<Candidates> {
  if (target.includes('@') && !existsSync(target)) {
    return { ...candidates, versions: { ...candidates.versions, ...parseMix(target) } };
  }
  if (target.endsWith('.json')) {
    const description = await readJson(target);
    try {
      return { ...candidates, operations: operationsIn(description) };
    } catch {
      throw new PlainError(`${target} is not an OpenAPI description.`);
    }
  }
  const shell = shellDescription.safeParse(await readManifestJson(target)).data;
  if (shell) return { ...candidates, shell };
  return {
    ...candidates,
    manifests: [...(candidates.manifests ?? []), await readManifest(target)],
  };
}

export async function check(
  targets: string[],
  { env, platform }: { env: string; platform?: boolean },
): Promise<void> {
  if (targets.length === 0 && !platform) {
    throw new PlainError(
      'Say what to check: a dist folder, NAME@VERSION, an openapi.json, or --platform.',
    );
  }
  let candidates = platform ? await thisCheckout() : {};
  for (const target of targets) candidates = await addTarget(candidates, target);

  const registry = await connectToRegistry();
  printResult(
    await registry.inEnvironment(env, 'check', candidates),
    () => `Compatible with what is live in ${env}.`,
  );
}
