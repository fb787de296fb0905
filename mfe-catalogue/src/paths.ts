type Slugged = { slug_id: string };

const under =
  (base: string) =>
  ({ slug_id }: Slugged) =>
    `${base}/${encodeURIComponent(slug_id)}`;

export const propertyPath = under('/properties-details');
export const projectPath = under('/project-details');
export const agentPath = under('/agent-details');
export const articlePath = under('/article-details');
export const cityPath = under('/properties/city');
export const categoryPath = under('/properties/categories');

export const PACKAGES_PATH = '/subscription-plan';

export const withQuery = (path: string, query: URLSearchParams) =>
  query.size > 0 ? `${path}?${query.toString()}` : path;
