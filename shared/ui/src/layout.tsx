import { clsx } from 'clsx';
import type { ComponentProps, CSSProperties, ReactNode } from 'react';
import styles from './layout.module.css';

type Space = 1 | 2 | 3 | 4 | 5 | 6 | 7 | 8;
type Box = ComponentProps<'div'>;

const withGap = (gap: Space): CSSProperties => ({ gap: `var(--space-${gap})` });

/** The column that a page's content sits in. */
export function Page({
  width = 'wide',
  className,
  ...box
}: Box & { width?: 'wide' | 'medium' | 'narrow' }) {
  return <div className={clsx(styles.page, styles[width], className)} {...box} />;
}

interface HeaderProps {
  title: ReactNode;
  description?: ReactNode;
  actions?: ReactNode;
}

function Header({
  heading: Heading,
  title,
  description,
  actions,
}: HeaderProps & { heading: 'h1' | 'h2' }) {
  return (
    <div className={styles.header}>
      <div>
        <Heading>{title}</Heading>
        {description && <p className={styles.description}>{description}</p>}
      </div>
      {actions && <Row>{actions}</Row>}
    </div>
  );
}

/** Every page has one `h1`. The shell moves the focus to it after a navigation. */
export const PageHeader = (props: HeaderProps) => <Header heading="h1" {...props} />;

export const SectionHeader = (props: HeaderProps) => <Header heading="h2" {...props} />;

export const Stack = ({ gap = 4, className, ...box }: Box & { gap?: Space }) => (
  <div className={clsx(styles.stack, className)} style={withGap(gap)} {...box} />
);

/** Side by side, wrapping when there is no room. */
export const Row = ({ gap = 2, className, ...box }: Box & { gap?: Space }) => (
  <div className={clsx(styles.row, className)} style={withGap(gap)} {...box} />
);

/** Equal columns for fields or figures; fewer on a narrow screen. */
export const Columns = ({ className, ...box }: Box) => (
  <div className={clsx(styles.columns, className)} {...box} />
);

export function Panel({
  title,
  description,
  actions,
  className,
  children,
  ...section
}: Partial<HeaderProps> & Omit<ComponentProps<'section'>, 'title'>) {
  return (
    <section className={clsx(styles.panel, className)} {...section}>
      {title && <SectionHeader title={title} description={description} actions={actions} />}
      {children}
    </section>
  );
}
