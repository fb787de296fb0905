/** Where each kind of listing lives on the site. A slug follows `edit`, `own` and `public`. */
export const KINDS = {
  property: {
    tag: 'own-properties',
    list: '/user/properties',
    add: '/user/add-property',
    edit: '/user/edit-property',
    own: '/my-property',
    public: '/properties-details',
  },
  project: {
    tag: 'own-projects',
    list: '/user/projects',
    add: '/user/add-project',
    edit: '/user/edit-project',
    own: '/my-project',
    public: '/project-details',
  },
} as const;

export const pathOf = (kind: keyof typeof KINDS, page: 'edit' | 'own' | 'public', slug: string) =>
  `${KINDS[kind][page]}/${encodeURIComponent(slug)}`;
