import { searchProperties } from '@terrace/contracts/catalogue/properties';
import { Link, type PageLoader, useFormat, usePageHead, useQuery } from '@terrace/sdk';
import { EmptyState } from '@terrace/ui/empty-state';
import { Page, PageHeader, Panel } from '@terrace/ui/layout';
import { QueryState } from '@terrace/ui/query-state';
import { House } from 'lucide-react';
import { useLabels } from '../labels/use-labels.ts';
import styles from './welcome-page.module.css';

const NEWEST = { limit: 5 };

// Runs on the server and before each navigation, so the page arrives with its data.
export const load: PageLoader = ({ read }) => read(searchProperties, NEWEST);

export default function WelcomePage() {
  const label = useLabels();
  const format = useFormat();
  const newest = useQuery(searchProperties, NEWEST);
  const count = newest.reply?.total;
  usePageHead({ title: label('welcome.title') });

  return (
    <Page width="medium">
      <PageHeader
        title={label('welcome.title')}
        description={count ? label('welcome.intro', { count }) : undefined}
      />
      <QueryState query={newest}>
        {({ data: properties }) => (
          <Panel>
            {properties.length === 0 && <EmptyState icon={House} title={label('welcome.empty')} />}
            {properties.map(({ slug_id: slug, title, price }) => (
              <p key={slug} className={styles.property}>
                <Link to={`/properties-details/${slug}`}>{title}</Link>
                <strong>{format.price(price)}</strong>
              </p>
            ))}
          </Panel>
        )}
      </QueryState>
    </Page>
  );
}
