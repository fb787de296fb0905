import type { ReactNode } from 'react';
import styles from './table.module.css';

interface TableProps {
  label: string;
  headings: string[];
  children: ReactNode;
}

/** Scrolls sideways on a narrow screen, by keyboard too. */
export const Table = ({ label, headings, children }: TableProps) => (
  // oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- a scrolling area has to take the focus
  <div className={styles.frame} role="group" aria-label={label} tabIndex={0}>
    <table>
      <thead>
        <tr>
          {headings.map((heading) => (
            <th key={heading} scope="col">
              {heading}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>{children}</tbody>
    </table>
  </div>
);
