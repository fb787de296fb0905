import type { LucideIcon } from 'lucide-react';
import { type ReactNode, useId } from 'react';
import styles from './setting-row.module.css';

interface SettingRowProps {
  icon: LucideIcon;
  title: string;
  badge?: ReactNode;
  detail: ReactNode;
  /** The row's button. */
  children?: ReactNode;
}

export function SettingRow({ icon: Icon, title, badge, detail, children }: SettingRowProps) {
  const titleId = useId();
  return (
    <div className={styles.row} role="group" aria-labelledby={titleId}>
      <Icon size={20} />
      <div className={styles.text}>
        <p className={styles.title}>
          <span id={titleId}>{title}</span>
          {badge}
        </p>
        <p className={styles.detail}>{detail}</p>
      </div>
      {children}
    </div>
  );
}
