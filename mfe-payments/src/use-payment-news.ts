import { liveHint } from '@terrace/contracts/chat/live';
import { GATED_TAGS } from '@terrace/contracts/rules/packages';
import { useEvent, useRefresh } from '@terrace/sdk';

/** Keeps a page up to date with what a webhook or staff do while it is open. */
export function usePaymentNews() {
  const refresh = useRefresh();
  useEvent(liveHint, ({ type }) => {
    if (type === 'payment' || type === 'catch-up') refresh(...GATED_TAGS, 'transactions');
  });
}
