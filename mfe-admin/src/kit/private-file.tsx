import { ApiError, toast, useFailureMessage, useSession } from '@terrace/sdk';
import { Button } from '@terrace/ui/button';
import { Dialog } from '@terrace/ui/dialog';
import { FilePreview } from '@terrace/ui/file-preview';
import { Paperclip } from 'lucide-react';
import { useState } from 'react';
import { saveFile } from './save-file.ts';

/** Opens a file that the API serves only with a token: a picture in place, anything else as a download. */
export function PrivateFile({ address, name }: { address: string; name: string }) {
  const { fetchFile } = useSession();
  const failureMessage = useFailureMessage();
  const [busy, setBusy] = useState(false);
  const [picture, setPicture] = useState<Blob>();

  function open() {
    setBusy(true);
    fetchFile(address)
      .then((file) => (file.type.startsWith('image/') ? setPicture(file) : saveFile(file, name)))
      .catch((error: unknown) =>
        error instanceof ApiError ? toast.error(failureMessage(error)) : reportError(error),
      )
      .finally(() => setBusy(false));
  }

  return (
    <>
      <Button size="small" icon={Paperclip} busy={busy} onClick={open}>
        {name}
      </Button>
      {picture && (
        <Dialog title={name} size="large" onClose={() => setPicture(undefined)}>
          <FilePreview file={picture} alt={name} />
        </Dialog>
      )}
    </>
  );
}
