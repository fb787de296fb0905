import type { VerificationStatus } from '@terrace/contracts/rules/accounts';
import { Badge } from '@terrace/ui/badge';
import { BadgeCheck, CircleAlert, Clock } from 'lucide-react';
import { useLabels } from '../labels/use-labels.ts';

const LOOKS = {
  pending: { tone: 'warning', icon: Clock },
  failed: { tone: 'danger', icon: CircleAlert },
  success: { tone: 'success', icon: BadgeCheck },
} as const;

export function VerificationBadge({ status }: { status: VerificationStatus }) {
  const label = useLabels();
  if (status === 'initial') return null;
  return <Badge {...LOOKS[status]}>{label(`verification.badge.${status}`)}</Badge>;
}
