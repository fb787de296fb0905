import type { Asset } from '@terrace/contracts/core/release';

import { addressForAttempt } from '@terrace/contracts/rules/releases';

const TIMEOUT_MS = 10_000;

function attach(element: HTMLScriptElement | HTMLLinkElement, { url, integrity }: Asset) {
  return new Promise<void>((resolve, reject) => {
    const timer = setTimeout(() => fail('took too long to load'), TIMEOUT_MS);
    function fail(reason: string) {
      clearTimeout(timer);
      element.remove();
      reject(new Error(`${url} ${reason}.`));
    }
    element.addEventListener('error', () => fail('could not be loaded'));
    element.addEventListener('load', () => {
      clearTimeout(timer);
      resolve();
    });
    element.integrity = integrity;
    element.crossOrigin = 'anonymous';
    document.head.append(element);
  });
}

export async function loadScript(asset: Asset, attempt: number): Promise<void> {
  const script = Object.assign(document.createElement('script'), {
    src: addressForAttempt(asset.url, attempt),
  });
  await attach(script, asset);
  script.remove();
}

/** Stylesheets stay once loaded. Their class names belong to one version, so they cannot clash. */
export async function loadStylesheet(asset: Asset, attempt: number): Promise<void> {
  const links = [...document.querySelectorAll<HTMLLinkElement>('link[rel="stylesheet"]')];
  const present = links.find((link) => link.integrity === asset.integrity);
  if (present && hasRules(present)) return;
  present?.remove();
  const link = Object.assign(document.createElement('link'), {
    rel: 'stylesheet',
    href: addressForAttempt(asset.url, attempt),
  });
  await attach(link, asset);
}

/** A stylesheet that failed to load is missing, empty or unreadable, depending on the browser. */
function hasRules({ sheet }: HTMLLinkElement): boolean {
  try {
    return Boolean(sheet?.cssRules.length);
  } catch {
    return false;
  }
}
