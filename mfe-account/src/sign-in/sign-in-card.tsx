import { usePageHead } from '@terrace/sdk';
import { Page, PageHeader, Panel } from '@terrace/ui/layout';
import type { ReactNode } from 'react';
import styles from './sign-in-card.module.css';

interface SignInCardProps {
  title: string;
  intro: string;
  footer?: ReactNode;
  children?: ReactNode;
}

export function SignInCard({ title, intro, footer, children }: SignInCardProps) {
  usePageHead({ title, noIndex: true });
  return (
    <Page width="narrow" className={styles.page}>
      <Panel className={styles.card}>
        <PageHeader title={title} description={intro} />
        {children}
      </Panel>
      {footer && <p className={styles.footer}>{footer}</p>}
    </Page>
  );
}
