import { Page, PageHeader, Panel } from '@terrace/ui/layout';
import type { ReactNode } from 'react';
import styles from './sign-in-card.module.css';

interface SignInCardProps {
  title: string;
  intro: string;
  footer: ReactNode;
  children: ReactNode;
}

export const SignInCard = ({ title, intro, footer, children }: SignInCardProps) => (
  <Page width="narrow" className={styles.page}>
    <Panel className={styles.card}>
      <PageHeader title={title} description={intro} />
      {children}
    </Panel>
    <p className={styles.footer}>{footer}</p>
  </Page>
);
