import { ApiError, LocationError, toast, useFailureMessage } from '@terrace/sdk';
import { useState } from 'react';

/** Props for a button outside a form: it is busy while it works, and a failure becomes a toast. */
export function useAction(work: () => Promise<unknown>) {
  const failureMessage = useFailureMessage();
  const [busy, setBusy] = useState(false);

  function onClick() {
    setBusy(true);
    work()
      .catch((error: unknown) => {
        if (error instanceof ApiError || error instanceof LocationError)
          toast.error(failureMessage(error));
        else reportError(error);
      })
      .finally(() => setBusy(false));
  }
  return { busy, onClick };
}
