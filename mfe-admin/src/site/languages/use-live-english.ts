import type { ApiFailure } from '@terrace/contracts/core/rendering';
import { LIVE_LABELS_PATH } from '@terrace/contracts/rules/languages';
import { useEffect, useState } from 'react';
import { useLabels } from '../../labels/use-labels.ts';
import type { Labels } from './label-rows.ts';

async function fetchEnglish(signal: AbortSignal) {
  const response = await fetch(LIVE_LABELS_PATH, { signal });
  if (!response.ok) throw new Error(`${LIVE_LABELS_PATH} answered ${response.status}.`);
  return (await response.json()) as Labels;
}

/** The English of whichever remotes are live, which the page server knows and the API does not. */
export function useLiveEnglish() {
  const label = useLabels();
  const [reply, setReply] = useState<Labels>();
  const [hasFailed, setHasFailed] = useState(false);

  useEffect(() => {
    if (hasFailed) return undefined;
    const request = new AbortController();
    fetchEnglish(request.signal).then(setReply, () => setHasFailed(!request.signal.aborted));
    return () => request.abort();
  }, [hasFailed]);

  const failure: ApiFailure = {
    status: 0,
    key: '',
    message: label('labels.unavailable'),
    details: {},
  };
  return {
    reply,
    error: hasFailed ? failure : undefined,
    isFetching: !reply && !hasFailed,
    retry: () => setHasFailed(false),
  };
}
