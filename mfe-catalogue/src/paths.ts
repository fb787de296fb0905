export const SEARCH_PATH = '/search';
export const MAP_PATH = '/properties-on-map';
export const PROJECTS_PATH = '/all-projects';
export const FEED_PATH = '/user/personalize-feed';

/** Commas need no escaping in a query, and lists of numbers read better without. */
export function withQuery(path: string, query: URLSearchParams | Record<string, string>) {
  const text = new URLSearchParams(query).toString().replaceAll('%2C', ',');
  return text ? `${path}?${text}` : path;
}

export const comparePath = (ids: number[]) =>
  withQuery('/compare-properties', ids.length > 0 ? { ids: ids.join() } : {});
