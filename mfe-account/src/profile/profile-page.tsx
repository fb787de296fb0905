import { getProfile } from '@terrace/contracts/account/profile';
import type { OwnUser } from '@terrace/contracts/account/user';
import { missingProfileFields } from '@terrace/contracts/rules/accounts';
import { type PageLoader, useLanguage, usePageHead, useQuery } from '@terrace/sdk';
import { Page, PageHeader } from '@terrace/ui/layout';
import { Notice } from '@terrace/ui/notice';
import { QueryState } from '@terrace/ui/query-state';
import { useLabels } from '../labels/use-labels.ts';
import { VerificationBadge } from '../verification/verification-badge.tsx';
import { ProfileForm } from './profile-form.tsx';

export const load: PageLoader = ({ read }) => read(getProfile, {}, { fresh: true });

function MissingFields({ user }: { user: OwnUser }) {
  const label = useLabels();
  const { code } = useLanguage();
  const missing = missingProfileFields(user).map((field) =>
    label(`field.${field}`).toLocaleLowerCase(code),
  );
  if (missing.length === 0) return null;
  return (
    <Notice>
      {label('profile.missing', { fields: new Intl.ListFormat(code).format(missing) })}
    </Notice>
  );
}

export default function ProfilePage() {
  const label = useLabels();
  const profile = useQuery(getProfile, {});
  usePageHead({ title: label('profile.title') });
  return (
    <Page width="medium">
      <PageHeader
        title={label('profile.title')}
        description={label('profile.intro')}
        actions={
          profile.reply?.data.verification_status === 'success' && (
            <VerificationBadge status="success" />
          )
        }
      />
      <QueryState query={profile}>
        {({ data: user }) => (
          <>
            <MissingFields user={user} />
            <ProfileForm key={user.id} user={user} />
          </>
        )}
      </QueryState>
    </Page>
  );
}
