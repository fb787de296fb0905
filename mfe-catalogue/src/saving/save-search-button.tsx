import type { ListingKind } from '@terrace/contracts/rules/listings';
import { signInPath } from '@terrace/contracts/rules/routes';
import { navigate, useSession } from '@terrace/sdk';
import { Button } from '@terrace/ui/button';
import { useDialog } from '@terrace/ui/use-dialog';
import { BellPlus } from 'lucide-react';
import { lazy, Suspense } from 'react';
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
  const dialog = useDialog(saving.has(address));

  function open() {
    saving.add(address);
    if (user) dialog.open();
    else navigate(signInPath(address));
  }
  function close() {
    saving.clear();
    dialog.close();
  }
  return (
    <>
      <Button icon={BellPlus} className={styles.button} aria-haspopup="dialog" onClick={open}>
        <span className={styles.text}>{label('search.save')}</span>
      </Button>
      <Suspense>
        {dialog.isOpen && user && <SaveSearchDialog {...props} address={address} onClose={close} />}
      </Suspense>
    </>
  );
}
