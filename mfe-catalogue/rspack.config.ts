import { remotePreset } from '@terrace/build/remote-preset';

/** Maps and panoramas are drawn only in the browser, so the server's bundle goes without them. */
const BROWSER_ONLY = { leaflet: false, pannellum: false, 'world-atlas': false } as const;

export default remotePreset((config, target) =>
  target === 'server'
    ? {
        ...config,
        resolve: { ...config.resolve, alias: { ...config.resolve?.alias, ...BROWSER_ONLY } },
      }
    : config,
);
