import type { ListingKind } from '@terrace/contracts/rules/listings';
import { ButtonLink } from '@terrace/ui/button';
import { ArrowLeft } from 'lucide-react';
import { useLabels } from '../labels/use-labels.ts';
import { KINDS } from '../listing-kinds.ts';
import styles from './back-to-list.module.css';

export function BackToList({ kind }: { kind: ListingKind }) {
  const label = useLabels();
  return (
    <ButtonLink
      to={KINDS[kind].list}
      variant="quiet"
      size="small"
      icon={ArrowLeft}
      className={styles.back}
    >
      {label(`${kind}.mine`)}
    </ButtonLink>
  );
}
