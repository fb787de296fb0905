import type { InputOf, Operation, ReplyOf } from '@terrace/contracts/core/operation';
import type { ApiFailure } from '@terrace/contracts/core/rendering';
import { encodeRequest } from '@terrace/contracts/rules/encode-request';
import { type Failure, wordFailure } from '@terrace/contracts/rules/refusals';
import { useCallback } from 'react';
import { useLanguage } from '../labels/use-labels.ts';
import { useStoreDispatch, useStoreState } from '../store/hooks.ts';
import { toast } from '../toast.ts';
import type { ApiError } from './api-error.ts';
import { type CallOptions, send } from './client.ts';
import { describeRead, invalidate, readAgain } from './query-cache.ts';
import { useCacheEntry } from './use-cache-entry.ts';

export interface Query<Reply> {
  /** The reply for this input. It stays while a fresher one is fetched. */
  reply: Reply | undefined;
  /** The same, or the previous input's reply while this one loads. For lists that filter in place. */
  latestReply: Reply | undefined;
  error: ApiFailure | undefined;
  isFetching: boolean;
  /** The reply or error came with the page's HTML, so it is a visitor's, whoever is reading. */
  isPrerendered: boolean;
  retry: () => void;
}

/** Reads through the shared cache. Pass `null` as the input to read nothing yet. */
export function useQuery<Op extends Operation>(
  operation: Op,
  input: InputOf<Op> | null,
): Query<ReplyOf<Op>> {
  const dispatch = useStoreDispatch();
  const read = input && describeRead(operation, input);
  const result = useCacheEntry(read);
  const serverFailure = useStoreState((state) =>
    read ? state.serverFailures[read.address] : undefined,
  );
  const isPrerendered = useStoreState((state) => Boolean(read && state.prerendered[read.address]));
  const reply = result.data as ReplyOf<Op> | undefined;
  const ownFailure = result.error as ApiFailure | undefined;
  return {
    reply,
    latestReply: result.latest as ReplyOf<Op> | undefined,
    error: ownFailure ?? (reply ? undefined : serverFailure),
    isFetching: result.isFetching,
    isPrerendered,
    // It may be called after the page has been left, or while nothing is read.
    retry: () => void (read && dispatch(readAgain(read))),
  };
}

/** Puts a failure, or one field's problem, in the page's language if that has a label for its key. */
export function useFailureMessage() {
  const { code, file_name: labels } = useLanguage();
  return useCallback((failure: Failure) => wordFailure(labels, code, failure), [code, labels]);
}

/** Makes calls that are not cached. A write refreshes the reads that share a tag with it. */
export function useCall() {
  const dispatch = useStoreDispatch();
  const failureMessage = useFailureMessage();
  return useCallback(
    async <Op extends Operation>(operation: Op, input: InputOf<Op>, options: CallOptions = {}) => {
      const { method, path, tags, needsSession } = operation;
      const request = {
        method,
        path,
        needsSession,
        ...encodeRequest(operation, input),
        ...options,
      };
      const reply = await dispatch(send(request)).catch((error: ApiError) => {
        if (options.toastErrors && !options.signal?.aborted) toast.error(failureMessage(error));
        throw error;
      });
      if (method !== 'GET' && tags.length > 0) dispatch(invalidate(tags));
      return reply as ReplyOf<Op>;
    },
    [dispatch, failureMessage],
  );
}

/** Marks the reads with these tags as out of date, for changes that this page did not make. */
export function useRefresh() {
  const dispatch = useStoreDispatch();
  return useCallback((...tags: string[]) => void dispatch(invalidate(tags)), [dispatch]);
}
