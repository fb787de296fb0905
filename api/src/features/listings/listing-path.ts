import type { ListingKind } from '@terrace/contracts/rules/listings';

const PAGES = {
  property: { public: 'properties-details', own: 'my-property' },
  project: { public: 'project-details', own: 'my-project' },
};

export const listingPath = (kind: ListingKind, view: 'public' | 'own', slug: string) =>
  `/${PAGES[kind][view]}/${encodeURIComponent(slug)}`;
