import { type ApiError, toast, useFailureMessage, useSession } from '@terrace/sdk';
import { useEffect, useEffectEvent, useState, useTransition } from 'react';
import { useInView } from '../use-in-view.ts';

/** Fetches a file that needs the token, once the element that is given `watch` comes into view. */
export function usePrivateFile(address: string) {
  const { fetchFile } = useSession();
  const [watch, isInView] = useInView();
  const [result, setResult] = useState<Blob | 'failed'>();
  const [isWanted, setWanted] = useState(false);
  if (isInView && !isWanted) setWanted(true);

  const load = useEffectEvent(
    () => void fetchFile(address).then(setResult, () => setResult('failed')),
  );
  useEffect(() => {
    if (isWanted && !result) load();
  }, [isWanted, result]);

  return {
    watch,
    file: result instanceof Blob ? result : undefined,
    retry: result === 'failed' ? () => setResult(undefined) : undefined,
  };
}

/** Time for the browser to start on a download before its address goes. */
const KEEP_ADDRESS_MS = 60_000;

/** Saves a file that needs the token, which a plain link could not carry. */
export function useDownload(address: string, name: string) {
  const { fetchFile } = useSession();
  const failureMessage = useFailureMessage();
  const [isBusy, start] = useTransition();

  async function save() {
    try {
      const href = URL.createObjectURL(await fetchFile(address));
      Object.assign(document.createElement('a'), { href, download: name }).click();
      setTimeout(() => URL.revokeObjectURL(href), KEEP_ADDRESS_MS);
    } catch (error) {
      toast.error(failureMessage(error as ApiError));
    }
  }
  return { busy: isBusy, onClick: () => start(save) };
}
