import { Rocket } from 'lucide-react';
import type { ConsoleEntry } from '../console/entry.ts';

export const releaseEntries: ConsoleEntry[] = [
  {
    path: '/admin/releases',
    page: () => import('./releases-page.tsx'),
    roles: ['admin'],
    menu: { group: 'system', label: 'releases.title', icon: Rocket },
  },
];
