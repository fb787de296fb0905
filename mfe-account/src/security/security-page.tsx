import { getSecurity } from '@terrace/contracts/account/security';
import { type PageLoader, usePageHead, useQuery, useSession } from '@terrace/sdk';
import { Page, PageHeader } from '@terrace/ui/layout';
import { Notice } from '@terrace/ui/notice';
import { QueryState } from '@terrace/ui/query-state';
import { useLabels } from '../labels/use-labels.ts';
import { SessionList } from './session-list.tsx';
import { SignInDetails } from './sign-in-details.tsx';
import { YourData } from './your-data.tsx';

export const load: PageLoader = ({ read }) => read(getSecurity, {}, { fresh: true });

export default function SecurityPage() {
  const label = useLabels();
  const { user } = useSession();
  const overview = useQuery(getSecurity, {});
  usePageHead({ title: label('security.title') });
  return (
    <Page width="medium">
      <PageHeader title={label('security.title')} description={label('security.intro')} />
      <QueryState query={overview}>
        {({ data: security }) => (
          <>
            {security.is_authenticator_required && !security.has_authenticator && (
              <Notice tone="warning">{label('authenticator.required')}</Notice>
            )}
            {user && <SignInDetails user={user} security={security} />}
            <SessionList sessions={security.sessions} />
            <YourData />
          </>
        )}
      </QueryState>
    </Page>
  );
}
