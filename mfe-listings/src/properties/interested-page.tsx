import { getInterestedUsers } from '@terrace/contracts/listings/dashboard';
import {
  type PageLoader,
  useFormat,
  usePageHead,
  useParams,
  useQuery,
  useSearch,
} from '@terrace/sdk';
import { Avatar } from '@terrace/ui/avatar';
import { EmptyState } from '@terrace/ui/empty-state';
import { Page, PageHeader, Panel } from '@terrace/ui/layout';
import { pageRange, Pagination } from '@terrace/ui/pagination';
import { QueryState } from '@terrace/ui/query-state';
import { Users } from 'lucide-react';
import { useLabels } from '../labels/use-labels.ts';
import { BackToList } from '../manage/back-to-list.tsx';
import styles from './interested.module.css';
import { loadOwnProperty, WithOwnProperty } from './own-property.tsx';

const PAGE_SIZE = 20;

const inputFor = (slug: string | undefined, search: URLSearchParams) => ({
  slug_id: slug,
  ...pageRange(search, PAGE_SIZE),
});

export const load: PageLoader = async (context) => {
  await loadOwnProperty(context);
  await context.read(getInterestedUsers, inputFor(context.params.slug, context.search), {
    fresh: true,
  });
};

function People() {
  const label = useLabels();
  const format = useFormat();
  const people = useQuery(getInterestedUsers, inputFor(useParams().slug, useSearch()));
  return (
    <QueryState query={people}>
      {({ data, total }) =>
        total === 0 ? (
          <EmptyState icon={Users} title={label('interested.none')}>
            {label('interested.noneHint')}
          </EmptyState>
        ) : (
          <Panel>
            <ul className={styles.people}>
              {data.map(({ id, name, profile, email, mobile, created_at: time }) => (
                <li key={id} className={styles.person}>
                  <Avatar name={name} src={profile} size={44} />
                  <div>
                    <p className={styles.name}>
                      <strong>
                        <bdi>{name}</bdi>
                      </strong>
                      <span className={styles.when}>{format.relativeTime(time)}</span>
                    </p>
                    <p className={styles.contact}>
                      {email && (
                        <a href={`mailto:${encodeURIComponent(email).replace('%40', '@')}`}>
                          {email}
                        </a>
                      )}
                      {mobile && (
                        <a href={`tel:${mobile}`} dir="ltr">
                          {mobile}
                        </a>
                      )}
                    </p>
                  </div>
                </li>
              ))}
            </ul>
            <Pagination total={total} pageSize={PAGE_SIZE} />
          </Panel>
        )
      }
    </QueryState>
  );
}

export default function InterestedPage() {
  const label = useLabels();
  usePageHead({ title: label('interested.title') });
  return (
    <WithOwnProperty>
      {({ title }) => (
        <Page width="medium">
          <BackToList kind="property" />
          <PageHeader title={label('interested.title')} description={<bdi>{title}</bdi>} />
          <People />
        </Page>
      )}
    </WithOwnProperty>
  );
}
