import { clsx } from 'clsx';
import type { LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import styles from './badge.module.css';
import tones from './tones.module.css';

export type Tone = 'neutral' | 'accent' | 'success' | 'warning' | 'danger';

interface BadgeProps {
  tone?: Tone;
  icon?: LucideIcon;
  className?: string;
  children: ReactNode;
}

export const Badge = ({ tone = 'neutral', icon: Icon, className, children }: BadgeProps) => (
  <span className={clsx(styles.badge, tones[tone], className)}>
    {Icon && <Icon size={14} />}
    {children}
  </span>
);
