import { BadgeCheck, Building2, Flag, House, Sparkles } from 'lucide-react';
import type { ConsoleEntry } from '../console/entry.ts';
import { waitingIn } from './use-waiting.ts';

const roles = ['moderator'] as const;
const group = 'queues';

export const queueEntries: ConsoleEntry[] = [
  {
    path: '/admin/properties',
    page: () => import('./listings/properties-page.tsx'),
    roles,
    menu: { group, label: 'review.properties', icon: House, useWaiting: waitingIn('properties') },
  },
  {
    path: '/admin/projects',
    page: () => import('./listings/projects-page.tsx'),
    roles,
    menu: { group, label: 'review.projects', icon: Building2, useWaiting: waitingIn('projects') },
  },
  {
    path: '/admin/advertisements',
    page: () => import('./advertisements-page.tsx'),
    roles,
    menu: {
      group,
      label: 'adverts.title',
      icon: Sparkles,
      useWaiting: waitingIn('advertisements'),
    },
  },
  {
    path: '/admin/reports',
    page: () => import('./reports-page.tsx'),
    roles,
    menu: { group, label: 'reports.title', icon: Flag, useWaiting: waitingIn('reports') },
  },
  {
    path: '/admin/verifications',
    page: () => import('./verifications-page.tsx'),
    roles,
    menu: {
      group,
      label: 'verify.title',
      icon: BadgeCheck,
      useWaiting: waitingIn('verifications'),
    },
  },
];
