import { defineRemote } from '@terrace/contracts/core/manifest';
import labels from './labels/en.json' with { type: 'json' };

export default defineRemote({
  name: 'catalogue',
  labels,
  routes: [
    { path: '/', page: './home/home-page.tsx' },
    { path: '/search', page: './search/search-page.tsx' },
    { path: '/properties-details/:slug', page: './details/property-page.tsx' },
  ],
  menu: [
    { area: 'main', label: 'menu.buy', href: '/search?property_type=0', order: 10 },
    { area: 'main', label: 'menu.rent', href: '/search?property_type=1', order: 20 },
  ],
});
