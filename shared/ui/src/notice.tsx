import { clsx } from 'clsx';
import { CircleAlert, CircleCheck, Info, TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Tone } from './badge.tsx';
import styles from './notice.module.css';
import tones from './tones.module.css';

const ICONS = {
  neutral: Info,
  accent: Info,
  success: CircleCheck,
  warning: TriangleAlert,
  danger: CircleAlert,
};

interface NoticeProps {
  tone?: Tone;
  action?: ReactNode;
  children: ReactNode;
}

/** A message that stays in the page. One with the tone `danger` is announced at once. */
export function Notice({ tone = 'accent', action, children }: NoticeProps) {
  const Icon = ICONS[tone];
  return (
    <div
      className={clsx(styles.notice, tones[tone])}
      role={tone === 'danger' ? 'alert' : undefined}
    >
      <div className={styles.message}>
        <Icon size={18} />
        <div>{children}</div>
      </div>
      {action}
    </div>
  );
}
