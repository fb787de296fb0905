import { Lock } from '@terrace/ui/lock';
import { useLabels } from '../labels/use-details-labels.ts';

interface PackageGateProps {
  subject: 'property' | 'project' | 'schedule';
  /** Of the read that left it out. */
  isPrerendered: boolean;
}

export function PackageGate({ subject, isPrerendered }: PackageGateProps) {
  const label = useLabels();
  return (
    <Lock
      title={label(`gate.${subject}Title`)}
      packages={label('gate.packages')}
      signIn={label('gate.signIn')}
      isPrerendered={isPrerendered}
    >
      {label(`gate.${subject}`)}
    </Lock>
  );
}
