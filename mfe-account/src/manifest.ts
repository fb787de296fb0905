import { defineRemote } from '@terrace/contracts/core/manifest';
import labels from './labels/en.json' with { type: 'json' };

export default defineRemote({
  name: 'account',
  labels,
  routes: [
    { path: '/login', page: './sign-in/sign-in-page.tsx' },
    { path: '/register', page: './sign-in/register-page.tsx' },
    { path: '/outbox', page: './outbox/outbox-page.tsx' },
    { path: '/user/profile', page: './profile/profile-page.tsx', access: 'user' },
  ],
  menu: [
    {
      area: 'account',
      label: 'profile.menu',
      href: '/user/profile',
      icon: 'user',
      order: 90,
      access: 'user',
    },
  ],
});
