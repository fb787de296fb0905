import { defineRemote } from '@terrace/contracts/core/manifest';
import labels from './labels/en.json' with { type: 'json' };

// Every visitor's page carries the routes, so the console declares one and divides it itself.
export default defineRemote({
  name: 'admin',
  labels,
  routes: [{ path: '/admin/*', page: './console/console-page.tsx', access: 'staff' }],
  menu: [
    {
      area: 'account',
      label: 'console.title',
      href: '/admin',
      icon: 'shield',
      order: 0,
      access: 'staff',
    },
  ],
});
