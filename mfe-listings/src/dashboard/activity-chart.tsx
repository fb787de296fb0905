import type { Activity, Dashboard } from '@terrace/contracts/listings/dashboard';
import { useFormat } from '@terrace/sdk';
import { Panel } from '@terrace/ui/layout';
import { useState } from 'react';
import { useLabels } from '../labels/use-labels.ts';
import { Table } from '../manage/table.tsx';
import styles from './dashboard.module.css';

export const MEASURES = ['views', 'favourites', 'enquiries'] as const;

/** The least even, round number that is at or above the peak, so that half of it is whole too. */
function scaleFor(peak: number) {
  const step = 2 * 10 ** Math.floor(Math.log10(Math.max(peak / 2, 1)));
  return Math.max(Math.ceil(peak / step), 1) * step;
}

/** The three totals, each of which brings up its own bars, with the figures in a table below. */
export function ActivityChart({
  dashboard: { days, total, previous_total: previous },
}: {
  dashboard: Dashboard;
}) {
  const label = useLabels();
  const format = useFormat();
  const [measure, setMeasure] = useState<keyof Activity>('views');
  const top = scaleFor(Math.max(...days.map((day) => day[measure])));
  const dateOf = (date = '') =>
    format.date(date, { day: 'numeric', month: 'short', timeZone: 'UTC' });

  return (
    <Panel>
      <div className={styles.totals}>
        {MEASURES.map((name) => (
          <button
            key={name}
            type="button"
            aria-pressed={name === measure}
            onClick={() => setMeasure(name)}
          >
            <span>{label(`measure.${name}`)}</span> <strong>{format.number(total[name])}</strong>{' '}
            <span>{label('dashboard.before', { total: previous[name] })}</span>
          </button>
        ))}
      </div>
      <div className={styles.chart} aria-hidden>
        <div className={styles.scale}>
          {[top, top / 2, 0].map((value) => (
            <span key={value}>{format.number(value)}</span>
          ))}
        </div>
        <div className={styles.bars}>
          {days.map((day) => (
            <div key={day.date} title={`${dateOf(day.date)}: ${format.number(day[measure])}`}>
              <div style={{ blockSize: `${(100 * day[measure]) / top}%` }} />
            </div>
          ))}
        </div>
        <div className={styles.dates}>
          <span>{dateOf(days[0]?.date)}</span>
          <span>{dateOf(days.at(-1)?.date)}</span>
        </div>
      </div>
      <details className={styles.figures}>
        <summary>{label('dashboard.byDay')}</summary>
        <Table
          label={label('dashboard.byDay')}
          headings={[label('dashboard.day'), ...MEASURES.map((name) => label(`measure.${name}`))]}
        >
          {days.toReversed().map((day) => (
            <tr key={day.date}>
              <td>{dateOf(day.date)}</td>
              {MEASURES.map((name) => (
                <td key={name}>{format.number(day[name])}</td>
              ))}
            </tr>
          ))}
        </Table>
      </details>
    </Panel>
  );
}
