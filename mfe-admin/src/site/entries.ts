import { Languages, Settings } from 'lucide-react';
import type { ConsoleEntry } from '../console/entry.ts';

const roles = ['admin'] as const;

const settingsPage = () => import('./settings/settings-page.tsx');

export const siteEntries: ConsoleEntry[] = [
  {
    path: '/admin/settings',
    page: settingsPage,
    roles,
    menu: { group: 'site', label: 'settings.title', icon: Settings },
  },
  { path: '/admin/settings/:section', page: settingsPage, roles },
  {
    path: '/admin/languages',
    page: () => import('./languages/languages-page.tsx'),
    roles,
    menu: { group: 'site', label: 'languages.title', icon: Languages },
  },
  { path: '/admin/languages/:code', page: () => import('./languages/labels-page.tsx'), roles },
];
