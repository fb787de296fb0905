import { STAFF_ROLES } from '@terrace/contracts/rules/roles';
import { LayoutDashboard } from 'lucide-react';
import type { ConsoleEntry } from '../console/entry.ts';

export const overviewEntries: ConsoleEntry[] = [
  {
    path: '/admin',
    page: () => import('./overview-page.tsx'),
    roles: STAFF_ROLES,
    menu: { group: 'home', label: 'overview.title', icon: LayoutDashboard },
  },
];
