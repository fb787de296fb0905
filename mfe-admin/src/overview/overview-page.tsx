import { ConsoleHeader } from '../kit/console-header.tsx';
import { useLabels } from '../labels/use-labels.ts';

export default function OverviewPage() {
  const label = useLabels();
  return <ConsoleHeader title={label('overview.title')} />;
}
