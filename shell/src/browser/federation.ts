import { loadRemote, registerRemotes } from '@module-federation/enhanced/runtime';
import type { LiveRemote } from '@terrace/contracts/core/release';
import { loadScript, loadStylesheet } from './load-asset.ts';

/** By container: the name that it is registered under, once its entry and styles are in the page. */
const containers = new Map<string, Promise<string>>();
const attempts = new Map<string, number>();

async function openContainer({ container, entry, styles }: LiveRemote): Promise<string> {
  const attempt = attempts.get(container) ?? 0;
  attempts.set(container, attempt + 1);

  // Federation and Rspack both remember a failure, so every attempt starts from nothing: no
  // container, no chunks, and a name that the federation runtime has not seen.
  Reflect.set(globalThis, container, undefined);
  Reflect.set(globalThis, `${container}_chunks`, undefined);
  await Promise.all([
    loadScript(entry, attempt),
    ...styles.map((style) => loadStylesheet(style, attempt)),
  ]);
  if (!Reflect.get(globalThis, container))
    throw new Error(`${entry.url} did not define its container.`);

  const name = `${container}_${attempt}`;
  registerRemotes([{ name, entry: entry.url, entryGlobalName: container }]);
  return name;
}

/** Loads one of a remote's exposed modules. After a failure, the next call starts afresh. */
export async function loadExposed<Module extends { default: unknown }>(
  remote: LiveRemote,
  exposed: string,
): Promise<Module> {
  const opening = containers.get(remote.container) ?? openContainer(remote);
  containers.set(remote.container, opening);
  try {
    const module = await loadRemote<Module>(`${await opening}/${exposed}`);
    if (!module?.default) throw new Error(`${exposed} of ${remote.name} has no default export.`);
    return module;
  } catch (error) {
    if (containers.get(remote.container) === opening) containers.delete(remote.container);
    throw error;
  }
}

/** For development, where a rebuilt remote keeps its container's name. */
export function forgetContainer({ container }: LiveRemote): void {
  containers.delete(container);
}
