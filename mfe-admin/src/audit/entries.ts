import { ScrollText } from 'lucide-react';
import type { ConsoleEntry } from '../console/entry.ts';

export const auditEntries: ConsoleEntry[] = [
  {
    path: '/admin/audit',
    page: () => import('./audit-page.tsx'),
    roles: ['admin'],
    menu: { group: 'system', label: 'audit.title', icon: ScrollText },
  },
];
