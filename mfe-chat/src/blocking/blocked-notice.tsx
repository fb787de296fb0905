import { unblockUser } from '@terrace/contracts/chat/blocks';
import { useCall } from '@terrace/sdk';
import { Button } from '@terrace/ui/button';
import { Notice } from '@terrace/ui/notice';
import { useTransition } from 'react';
import { useLabels } from '../labels/use-labels.ts';
import type { Subject } from '../thread/thread.tsx';

export const isBlocked = (subject: Subject) =>
  Boolean(subject.is_blocked_by_me || subject.is_blocked_by_user);

export function UnblockButton({ userId }: { userId: number }) {
  const label = useLabels();
  const call = useCall();
  const [isBusy, start] = useTransition();
  async function unblock() {
    await call(unblockUser, { to_user_id: userId }, { toastErrors: true }).catch(() => {});
  }
  return (
    <Button size="small" busy={isBusy} onClick={() => start(unblock)}>
      {label('block.lift')}
    </Button>
  );
}

/** Stands where the person would write. */
export function BlockedNotice({ subject }: { subject: Subject }) {
  const label = useLabels();
  const { name, user_id, is_blocked_by_me: isMine } = subject;
  return (
    <Notice tone="neutral" action={isMine && <UnblockButton userId={user_id} />}>
      {label(isMine ? 'block.byMe' : 'block.byThem', { name })}
    </Notice>
  );
}
