import { getTranslation } from '@terrace/contracts/platform/languages';
import { QueryState } from '@terrace/ui/query-state';
import type { ConsolePageProps } from '../../console/entry.ts';
import { useFreshQuery } from '../../kit/use-fresh-query.ts';
import { LabelEditor } from './label-editor.tsx';
import { useLiveEnglish } from './use-live-english.ts';

export default function LabelsPage({ params: { code = '' } }: ConsolePageProps) {
  const translation = useFreshQuery(getTranslation, { code });
  return (
    <QueryState query={useLiveEnglish()}>
      {(english) => (
        <QueryState query={translation}>
          {({ data }) => <LabelEditor key={code} english={english} translation={data} />}
        </QueryState>
      )}
    </QueryState>
  );
}
