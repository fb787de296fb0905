import { createAction } from '@reduxjs/toolkit';
import type { Operation, OperationHandle, ReplyOf } from '@terrace/contracts/core/operation';
import type { ApiFailure } from '@terrace/contracts/core/rendering';

interface CallInfo {
  /** The operation's path, as in its contract. */
  path: string;
  /** The session that the call was made in, which may have ended by the time it is answered. */
  token: string | undefined;
}

export const callBegan = createAction<CallInfo>('api/callBegan');
export const callSucceeded = createAction<CallInfo & { reply: unknown; at: number }>(
  'api/callSucceeded',
);
export const callFailed = createAction<CallInfo & { failure: ApiFailure }>('api/callFailed');

export const isCallTo = (operation: OperationHandle, call: CallInfo) =>
  call.path === operation.path;

/** The typed reply of a successful call, if it was a call to this operation. */
export const replyFrom = <Op extends Operation>(
  operation: Op,
  call: CallInfo & { reply: unknown },
) => (isCallTo(operation, call) ? (call.reply as ReplyOf<Op>) : undefined);
