import type { DevelopmentEvent, LiveRemote } from '@terrace/contracts/core/release';
import { DEVELOPMENT_EVENTS_PATH } from '@terrace/contracts/rules/releases';
import { toast } from '@terrace/sdk';
import type { ViewStore } from '../frame/view.ts';
import { forgetContainer } from './federation.ts';

const filesOf = ({ entry, styles }: LiveRemote) =>
  [entry, ...styles].map(({ integrity }) => integrity).join();

/** Takes a replaced build's styles away once the new ones are in, since both use the same class names. */
function removeReplacedStyles(replaced: LiveRemote, next: LiveRemote) {
  const isOld = ({ integrity }: HTMLLinkElement) =>
    replaced.styles.some((style) => style.integrity === integrity) &&
    !next.styles.some((style) => style.integrity === integrity);
  for (const link of document.querySelectorAll<HTMLLinkElement>('link[rel="stylesheet"]')) {
    if (isOld(link)) link.remove();
  }
}

/**
 * Swaps remotes in as a development server rebuilds them. The page is not reloaded, so the address,
 * the scroll position and the store stay. Resolves once the server has said what it has now.
 */
export function followDevelopmentServer(views: ViewStore, showAgain: () => Promise<void>) {
  let shellBuild: string | undefined;
  let isFirst = true;

  async function swap(local: LiveRemote[]) {
    const { remotes } = views.get();
    const currentOf = ({ name }: LiveRemote) => remotes.find((remote) => remote.name === name);
    const changed = local.filter((remote) => {
      const current = currentOf(remote);
      return (
        !current ||
        filesOf(current) !== filesOf(remote) ||
        JSON.stringify(current.menu) !== JSON.stringify(remote.menu)
      );
    });
    if (changed.length === 0) return;

    changed.forEach(forgetContainer);
    const kept = remotes.filter((remote) => !changed.some(({ name }) => name === remote.name));
    views.update({ remotes: [...kept, ...changed] });
    if (isFirst) return;
    await showAgain();
    for (const remote of changed) removeReplacedStyles(currentOf(remote) ?? remote, remote);
  }

  return new Promise<void>((resolve) => {
    new EventSource(DEVELOPMENT_EVENTS_PATH).addEventListener(
      'message',
      ({ data }: MessageEvent<string>) => {
        const event = JSON.parse(data) as DevelopmentEvent;
        if ('error' in event) {
          console.error(event.error);
          toast.error('The build failed. The terminal and the console say why.');
        } else {
          if (event.shell !== (shellBuild ??= event.shell)) location.reload();
          void swap(event.remotes);
          isFirst = false;
        }
        resolve();
      },
    );
  });
}
