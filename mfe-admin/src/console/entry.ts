import type { StaffRole } from '@terrace/contracts/rules/roles';
import type { LucideIcon } from 'lucide-react';
import type { ComponentType } from 'react';
import type { LabelKey } from '../labels/use-labels.ts';

export const GROUPS = ['home', 'queues', 'people', 'money', 'content', 'site', 'system'] as const;

export interface ConsolePageProps {
  /** The values of the entry's `:parameters`. */
  params: Record<string, string>;
}

/** One page of the console. */
export interface ConsoleEntry {
  /** Under `/admin`, such as `/admin/articles/:id`. */
  path: string;
  page: () => Promise<{ default: ComponentType<ConsolePageProps> }>;
  /** Who is shown it, besides admins. The API checks each call for itself. */
  roles: readonly StaffRole[];
  /** Leave it out for a page that is reached from another. */
  menu?: {
    group: (typeof GROUPS)[number];
    label: LabelKey;
    icon: LucideIcon;
    /** How many items wait there. The navigation and the overview show it. */
    useWaiting?: () => number | undefined;
  };
}
