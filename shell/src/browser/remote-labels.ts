import { labelsAdded, type Store } from '@terrace/sdk/host';
import { type PageData, remoteLabelsPath } from '../page-data.ts';

const TIMEOUT_MS = 5000;

/** By remote, for those whose translations the page did not bring. */
const loaders = new Map<string, () => Promise<void>>();

export function expectLabels({ language, labelsToCome }: PageData, store: Store) {
  async function fetchLabels(remote: string) {
    const response = await fetch(remoteLabelsPath(language.code, remote), {
      signal: AbortSignal.timeout(TIMEOUT_MS),
    });
    if (!response.ok) throw new Error(`The labels of ${remote} could not be loaded.`);
    store.dispatch(labelsAdded((await response.json()) as Record<string, string>));
  }

  for (const remote of labelsToCome) {
    let loading: Promise<void> | undefined;
    // A failure leaves the remote in English, until the next time that it is needed.
    loaders.set(remote, () => (loading ??= fetchLabels(remote).catch(() => (loading = undefined))));
  }
}

export const loadLabels = (remote: string) => loaders.get(remote)?.();
