import {
  BadgeCheck,
  CircleHelp,
  FileText,
  Flag,
  House,
  MapPin,
  Newspaper,
  ScanSearch,
  Shapes,
  SlidersHorizontal,
} from 'lucide-react';
import type { ConsoleEntry } from '../console/entry.ts';

const roles = ['admin'] as const;
const group = 'content';

const sitePage = () => import('./writing/site-page.tsx');

export const contentEntries: ConsoleEntry[] = [
  {
    path: '/admin/categories',
    page: () => import('./taxonomy/categories-page.tsx'),
    roles,
    menu: { group, label: 'categories.title', icon: Shapes },
  },
  {
    path: '/admin/parameters',
    page: () => import('./taxonomy/parameters-page.tsx'),
    roles,
    menu: { group, label: 'parameters.title', icon: SlidersHorizontal },
  },
  {
    path: '/admin/facilities',
    page: () => import('./taxonomy/facilities-page.tsx'),
    roles,
    menu: { group, label: 'facilities.title', icon: MapPin },
  },
  {
    path: '/admin/report-reasons',
    page: () => import('./report-reasons-page.tsx'),
    roles,
    menu: { group, label: 'reasons.title', icon: Flag },
  },
  {
    path: '/admin/verification-form',
    page: () => import('./verification-form-page.tsx'),
    roles,
    menu: { group, label: 'questions.title', icon: BadgeCheck },
  },
  {
    path: '/admin/home',
    page: () => import('./home/home-page.tsx'),
    roles,
    menu: { group, label: 'home.title', icon: House },
  },
  {
    path: '/admin/articles',
    page: () => import('./writing/articles-page.tsx'),
    roles,
    menu: { group, label: 'articles.title', icon: Newspaper },
  },
  { path: '/admin/articles/:id', page: () => import('./writing/article-page.tsx'), roles },
  {
    path: '/admin/faqs',
    page: () => import('./faqs-page.tsx'),
    roles,
    menu: { group, label: 'faqs.title', icon: CircleHelp },
  },
  {
    path: '/admin/pages',
    page: sitePage,
    roles,
    menu: { group, label: 'pages.title', icon: FileText },
  },
  { path: '/admin/pages/:name', page: sitePage, roles },
  {
    path: '/admin/seo',
    page: () => import('./seo-page.tsx'),
    roles,
    menu: { group, label: 'seo.title', icon: ScanSearch },
  },
];
