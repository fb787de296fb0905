/** How long a reply is reused before it is fetched again. Window focus never refetches. */
export const QUERY_STALE_MS = 600_000;

/** How long the site waits for stored state before it goes on without. */
export const PERSISTENCE_TIMEOUT_MS = 5000;

export const TOAST_MS = 5000;

export const GEOLOCATION_OPTIONS = { timeout: 10_000, enableHighAccuracy: true, maximumAge: 0 };

export const AMOUNT_DECIMALS = 2;
