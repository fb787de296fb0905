import { saveSitePage } from '@terrace/contracts/catalogue/admin-content';
import { getAboutPage, getPrivacyPolicy, getTerms } from '@terrace/contracts/catalogue/content';
import { SITE_PAGES } from '@terrace/contracts/rules/catalogue';
import { useCall, useQuery } from '@terrace/sdk';
import { ButtonLink } from '@terrace/ui/button';
import { QueryState } from '@terrace/ui/query-state';
import { Eye } from 'lucide-react';
import type { ConsolePageProps } from '../../console/entry.ts';
import { ConsoleHeader } from '../../kit/console-header.tsx';
import { Tabs } from '../../kit/editing/tabs.tsx';
import { useLabels } from '../../labels/use-labels.ts';
import { WritingForm } from './writing-form.tsx';

const READS = {
  'about-us': getAboutPage,
  'privacy-policy': getPrivacyPolicy,
  'terms-and-condition': getTerms,
};

export default function SitePage({ params }: ConsolePageProps) {
  const label = useLabels();
  const call = useCall();
  const name = SITE_PAGES.find((page) => page === params.name) ?? SITE_PAGES[0];
  return (
    <>
      <ConsoleHeader
        title={label('pages.title')}
        actions={
          <ButtonLink to={`/${name}`} icon={Eye}>
            {label('editor.view')}
          </ButtonLink>
        }
      />
      <Tabs
        label={label('pages.title')}
        tabs={SITE_PAGES.map((page) => ({
          to: `/admin/pages/${page}`,
          label: label(`page.${page}`),
          isCurrent: page === name,
        }))}
      />
      <QueryState query={useQuery(READS[name], {})}>
        {({ data }) => (
          <WritingForm
            key={name}
            name={name}
            saved={data.html}
            onSave={(_values, html) => call(saveSitePage, { name, html })}
          />
        )}
      </QueryState>
    </>
  );
}
