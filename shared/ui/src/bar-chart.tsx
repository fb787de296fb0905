import { useFormat } from '@terrace/sdk';
import styles from './bar-chart.module.css';

/** The least even, round number that is at or above the peak, so that half of it is whole too. */
function scaleFor(peak: number) {
  const step = 2 * 10 ** Math.floor(Math.log10(Math.max(peak / 2, 1)));
  return Math.max(Math.ceil(peak / step), 1) * step;
}

interface BarChartProps {
  bars: { name: string; value: number }[];
  formatValue?: (value: number) => string;
}

/** Only a picture, which screen readers skip: offer the same figures in a table. */
export function BarChart({ bars, formatValue }: BarChartProps) {
  const format = useFormat();
  const written = formatValue ?? format.number;
  const top = scaleFor(Math.max(...bars.map(({ value }) => value)));
  return (
    <div className={styles.chart} aria-hidden>
      <div className={styles.scale}>
        {[top, top / 2, 0].map((value) => (
          <span key={value}>{written(value)}</span>
        ))}
      </div>
      <div className={styles.bars}>
        {bars.map(({ name, value }) => (
          <div key={name} title={`${name}: ${written(value)}`}>
            <div style={{ blockSize: `${(100 * value) / top}%` }} />
          </div>
        ))}
      </div>
      <div className={styles.dates}>
        <span>{bars[0]?.name}</span>
        <span>{bars.at(-1)?.name}</span>
      </div>
    </div>
  );
}
