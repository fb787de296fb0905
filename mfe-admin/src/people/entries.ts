import { getOperatorChats } from '@terrace/contracts/chat/operator-chats';
import { Inbox, Megaphone, MessagesSquare, Users } from 'lucide-react';
import type { ConsoleEntry } from '../console/entry.ts';
import { useFreshQuery } from '../kit/use-fresh-query.ts';
import { waitingIn } from '../queues/use-waiting.ts';

const roles = ['moderator'] as const;
const group = 'people';

const useUnreadChats = () => useFreshQuery(getOperatorChats, { limit: 1 }).reply?.unread_count;

export const peopleEntries: ConsoleEntry[] = [
  {
    path: '/admin/people',
    page: () => import('./people-page.tsx'),
    roles,
    menu: { group, label: 'people.title', icon: Users },
  },
  { path: '/admin/people/:id', page: () => import('./person-page.tsx'), roles },
  {
    path: '/admin/inbox',
    page: () => import('./inbox-page.tsx'),
    roles,
    menu: { group, label: 'inbox.title', icon: Inbox, useWaiting: waitingIn('contact_messages') },
  },
  {
    path: '/admin/chats',
    page: () => import('./chats/chats-page.tsx'),
    roles,
    menu: { group, label: 'support.title', icon: MessagesSquare, useWaiting: useUnreadChats },
  },
  { path: '/admin/chats/:id', page: () => import('./chats/thread-page.tsx'), roles },
  {
    path: '/admin/broadcasts',
    page: () => import('./broadcasts-page.tsx'),
    roles: ['admin'],
    menu: { group, label: 'broadcast.title', icon: Megaphone },
  },
];
