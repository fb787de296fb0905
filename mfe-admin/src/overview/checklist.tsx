import { getPaymentSettings } from '@terrace/contracts/payments/payment-settings';
import { getSetupSteps } from '@terrace/contracts/staff/overview';
import { Link } from '@terrace/sdk';
import { VisuallyHidden } from '@terrace/ui/visually-hidden';
import { ChevronDown, Circle, CircleCheck } from 'lucide-react';
import { useFreshQuery } from '../kit/use-fresh-query.ts';
import { useLabels } from '../labels/use-labels.ts';
import styles from './overview.module.css';

const STEPS = [
  { name: 'identity', path: '/admin/settings' },
  { name: 'categories', path: '/admin/categories' },
  { name: 'package', path: '/admin/packages' },
  { name: 'payment', path: '/admin/gateways' },
  { name: 'legal', path: '/admin/pages' },
  { name: 'listing', path: '/user/properties' },
] as const;

/** Leads from an empty site to its first listing, and goes away once every step is taken. */
export function Checklist() {
  const label = useLabels();
  const setup = useFreshQuery(getSetupSteps, {}).reply?.data;
  const methods = useFreshQuery(getPaymentSettings, {}).reply?.data;
  if (!setup || !methods) return null;

  const takesPayments = methods.some(({ data }) => data === '1');
  const isDone = { ...setup, payment: takesPayments || setup.is_all_free };
  const done = STEPS.filter(({ name }) => isDone[name]).length;
  if (done === STEPS.length) return null;
  return (
    <details className={styles.checklist} open={!setup.listing}>
      <summary>
        <h2>{label('checklist.title')}</h2>
        <span>{label('checklist.progress', { done, total: STEPS.length })}</span>
        <ChevronDown size={18} />
      </summary>
      <ol className={styles.steps}>
        {STEPS.map(({ name, path }) => (
          <li key={name} data-done={isDone[name]}>
            {isDone[name] ? <CircleCheck size={22} /> : <Circle size={22} />}
            <div>
              <Link to={path}>{label(`checklist.${name}`)}</Link>
              <VisuallyHidden>
                {' '}
                {label(isDone[name] ? 'checklist.done' : 'checklist.toDo')}
              </VisuallyHidden>
              <p>{label(`checklist.${name}.hint`)}</p>
            </div>
          </li>
        ))}
      </ol>
    </details>
  );
}
