import { SIGN_IN_PATH } from '@terrace/contracts/rules/routes';
import { Link, usePageHead, useSettings } from '@terrace/sdk';
import styles from './closed-page.module.css';
import { useLabels } from './labels/use-labels.ts';
import { Logo } from './logo.tsx';

/** All that visitors see during maintenance. */
export function ClosedPage() {
  const label = useLabels();
  const { maintenance_message: message } = useSettings();
  usePageHead({ title: label('closedTitle') });
  return (
    <div className={styles.closed}>
      <Logo />
      <h1>{label('closedTitle')}</h1>
      <p dir="auto">{message || label('closed')}</p>
      <Link to={SIGN_IN_PATH}>{label('staffSignIn')}</Link>
    </div>
  );
}
