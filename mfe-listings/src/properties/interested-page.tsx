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
import { Page, PageHeader, Panel, Row } from '@terrace/ui/layout';
import { pageRange, Pagination } from '@terrace/ui/pagination';
import { QueryState } from '@terrace/ui/query-state';
import { Users } from 'lucide-react';
import { useLabels } from '../labels/use-labels.ts';
import { BackToList } from '../manage/back-to-list.tsx';
import { Table } from '../manage/table.tsx';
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
  const headings = (['name', 'email', 'phone', 'when'] as const).map((name) =>
    label(`interested.${name}`),
  );
  return (
    <QueryState query={people}>
      {({ data, total }) =>
        total === 0 ? (
          <EmptyState icon={Users} title={label('interested.none')}>
            {label('interested.noneHint')}
          </EmptyState>
        ) : (
          <Panel>
            <Table label={label('interested.title')} headings={headings}>
              {data.map(({ id, name, profile, email, mobile, created_at: time }) => (
                <tr key={id}>
                  <td>
                    <Row>
                      <Avatar name={name} src={profile} size={32} />
                      <bdi>{name}</bdi>
                    </Row>
                  </td>
                  <td>
                    {email && (
                      <a href={`mailto:${encodeURIComponent(email).replace('%40', '@')}`}>
                        {email}
                      </a>
                    )}
                  </td>
                  <td>
                    {mobile && (
                      <a href={`tel:${mobile}`} dir="ltr">
                        {mobile}
                      </a>
                    )}
                  </td>
                  <td>{format.relativeTime(time)}</td>
                </tr>
              ))}
            </Table>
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
        <Page>
          <BackToList kind="property" />
          <PageHeader title={label('interested.title')} description={<bdi>{title}</bdi>} />
          <People />
        </Page>
      )}
    </WithOwnProperty>
  );
}
