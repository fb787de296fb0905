import { getImportRows } from '@terrace/contracts/imports/imports';
import { useQuery, useSearch } from '@terrace/sdk';
import { Badge } from '@terrace/ui/badge';
import { Panel } from '@terrace/ui/layout';
import { pageRange, Pagination } from '@terrace/ui/pagination';
import { QueryState } from '@terrace/ui/query-state';
import { useLabels } from '../labels/use-labels.ts';
import { FilterLinks } from '../manage/filter-links.tsx';
import { Table } from '../manage/table.tsx';
import styles from './imports.module.css';

const PAGE_SIZE = 20;
const TONES = { created: 'success', updated: 'neutral', skipped: 'danger' } as const;

/** What happened to each row, or would. It opens on the problems, if there are any. */
export function RowReport({ id, hasProblems }: { id: number; hasProblems: boolean }) {
  const label = useLabels();
  const search = useSearch();
  const rows = useQuery(getImportRows, {
    id,
    problems: hasProblems && !search.has('rows'),
    ...pageRange(search, PAGE_SIZE),
  });
  const choices = [
    { value: '', label: label('import.problems') },
    { value: 'all', label: label('list.all') },
  ];
  return (
    <Panel
      title={label('import.byRow')}
      actions={
        hasProblems && <FilterLinks name="rows" label={label('import.rows')} choices={choices} />
      }
    >
      <QueryState query={{ ...rows, reply: rows.latestReply }}>
        {({ data, total }) => (
          <>
            <Table
              label={label('import.byRow')}
              headings={[label('import.line'), label('import.result'), label('step.details')]}
            >
              {data.map(({ position, line, outcome, title, column, value, message }) => (
                <tr key={position}>
                  <td>{line}</td>
                  <td>
                    <Badge tone={TONES[outcome]}>{label(`outcome.${outcome}`)}</Badge>
                  </td>
                  <td className={styles.details}>
                    {title && <p dir="auto">{title}</p>}
                    {message && <p>{message}</p>}
                    {(column || value) && (
                      <p className={styles.quiet} dir="auto">
                        {[column, value].filter(Boolean).join(': ')}
                      </p>
                    )}
                  </td>
                </tr>
              ))}
            </Table>
            <Pagination total={total} pageSize={PAGE_SIZE} />
          </>
        )}
      </QueryState>
    </Panel>
  );
}
