import { defineRemote } from '@terrace/contracts/core/manifest';
import labels from './labels/en.json' with { type: 'json' };

const access = 'user';

export default defineRemote({
  name: 'listings',
  labels,
  routes: [
    { path: '/user/properties', page: './properties/properties-page.tsx', access },
    { path: '/user/add-property', page: './properties/add-property-page.tsx', access },
    { path: '/user/edit-property/:slug', page: './properties/edit-property-page.tsx', access },
  ],
  menu: [
    { area: 'action', label: 'property.add', href: '/user/add-property', icon: 'plus', order: 10 },
    {
      area: 'account',
      label: 'property.mine',
      href: '/user/properties',
      icon: 'home',
      order: 10,
      access,
    },
  ],
});
