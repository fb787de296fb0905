import type { ListingKind } from '@terrace/contracts/rules/listings';
import { signInPath } from '@terrace/contracts/rules/routes';
import { navigate, useSession } from '@terrace/sdk';
import { Button } from '@terrace/ui/button';
import { BellPlus } from 'lucide-react';
import { lazy, Suspense, useState } from 'react';
import { useLabels } from '../labels/use-labels.ts';
import { withQuery } from '../paths.ts';
import { changed } from '../search/search-address.ts';
import type { SearchProps } from '../search/search-bar.tsx';
import styles from './save-search-button.module.css';

const SaveSearchDialog = lazy(() => import('./save-search-dialog.tsx'));

/** The search that is being saved. It outlives the page, so that a visitor can sign in on the way. */
const saving = new Set<string>();

export function SaveSearchButton(props: SearchProps & { kind: ListingKind; title: string }) {
  const label = useLabels();
  const { user } = useSession();
  const address = withQuery(props.path, changed(props.query, []));
  const [isOpen, setOpen] = useState(saving.has(address));

  function open() {
    saving.add(address);
    if (user) setOpen(true);
    else navigate(signInPath(address));
  }
  function close() {
    saving.clear();
    setOpen(false);
  }
  return (
    <>
      <Button icon={BellPlus} className={styles.button} aria-haspopup="dialog" onClick={open}>
        <span className={styles.text}>{label('search.save')}</span>
      </Button>
      {isOpen && user && (
        <Suspense>
          <SaveSearchDialog {...props} address={address} onClose={close} />
        </Suspense>
      )}
    </>
  );
}
