import type { Member } from '@terrace/contracts/account/members';
import {
  getOperatorChats,
  markOperatorChatRead,
  sendOperatorMessage,
  setOperatorBlock,
} from '@terrace/contracts/chat/operator-chats';
import { BLOCK_REASON_MAX_LENGTH, MESSAGE_MAX_LENGTH } from '@terrace/contracts/rules/chat';
import { useCall } from '@terrace/sdk';
import { Button, ButtonLink } from '@terrace/ui/button';
import { TextArea, TextField } from '@terrace/ui/field';
import { Form, type FormValues, SubmitButton } from '@terrace/ui/form';
import { Panel } from '@terrace/ui/layout';
import { Notice } from '@terrace/ui/notice';
import { Send } from 'lucide-react';
import { useEffect, useState } from 'react';
import type { ConsolePageProps } from '../../console/entry.ts';
import { ConsoleHeader } from '../../kit/console-header.tsx';
import { FormDialog } from '../../kit/form-dialog.tsx';
import { newRequestKey } from '../../kit/request-key.ts';
import { submitOnControlEnter } from '../../kit/submit-on-control-enter.ts';
import { useFreshQuery } from '../../kit/use-fresh-query.ts';
import { useLabels } from '../../labels/use-labels.ts';
import { nameOf, WithMember } from '../person.tsx';
import { AttachmentField } from './attachment-field.tsx';
import styles from './chats.module.css';
import { Messages, useLatestMessage } from './messages.tsx';
import { useLiveChats } from './use-live-chats.ts';

/** Only while somebody is looking: it marks the messages as read for all staff. */
function useMarkRead(userId: number, upToId: number | undefined) {
  const call = useCall();
  useEffect(() => {
    if (upToId === undefined) return undefined;
    const mark = () => {
      if (document.hidden) return;
      // If this fails they stay unread, which is the safe side.
      call(markOperatorChatRead, { user_id: userId, up_to_id: upToId }).catch(() => {});
    };
    mark();
    document.addEventListener('visibilitychange', mark);
    return () => document.removeEventListener('visibilitychange', mark);
  }, [call, userId, upToId]);
}

function Composer({ userId }: { userId: number }) {
  const label = useLabels();
  const call = useCall();
  const [draft, setDraft] = useState(() => ({ key: newRequestKey(), isFirst: true }));

  async function send(values: FormValues) {
    const [message, [file]] = [values.text('message'), values.files('file')];
    await call(sendOperatorMessage, { user_id: userId, message, file, client_id: draft.key });
    setDraft({ key: newRequestKey(), isFirst: false });
  }

  return (
    <Form key={draft.key} onSubmit={send}>
      <TextArea
        name="message"
        label={label('support.message')}
        rows={3}
        maxLength={MESSAGE_MAX_LENGTH}
        // oxlint-disable-next-line jsx-a11y/no-autofocus -- it had the focus before it was emptied
        autoFocus={!draft.isFirst}
        onKeyDown={submitOnControlEnter}
      />
      <div className={styles.send}>
        <AttachmentField />
        <SubmitButton icon={Send}>{label('support.send')}</SubmitButton>
      </div>
    </Form>
  );
}

function Thread({ member }: { member: Member }) {
  const label = useLabels();
  const call = useCall();
  const { id } = member;
  const chat = useFreshQuery(getOperatorChats, { user_id: id }).reply?.data[0];
  const latest = useLatestMessage(id);
  const [isAsking, setIsAsking] = useState(false);
  useLiveChats();
  useMarkRead(id, chat?.unread_count ? latest?.id : undefined);
  const isBlocked = chat?.is_blocked_by_me ?? false;
  const blockLabel = label(isBlocked ? 'support.unblock' : 'support.block');

  return (
    <>
      <ConsoleHeader
        parent={{ to: '/admin/chats', label: label('support.title') }}
        title={nameOf(member)}
        description={label('support.asSite')}
        actions={
          <>
            <ButtonLink to={`/admin/people/${id}`}>{label('people.account')}</ButtonLink>
            {chat && <Button onClick={() => setIsAsking(true)}>{blockLabel}</Button>}
          </>
        }
      />
      <Panel>
        <div
          className={styles.scroller}
          role="log"
          aria-label={label('support.title')}
          // oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- it scrolls
          tabIndex={0}
        >
          <div className={styles.messages}>
            <Messages userId={id} name={nameOf(member)} />
          </div>
        </div>
        {isBlocked ? (
          <Notice tone="warning">{label('support.blocked')}</Notice>
        ) : (
          <Composer userId={id} />
        )}
      </Panel>
      {isAsking && (
        <FormDialog
          title={`${blockLabel}: ${nameOf(member)}`}
          submit={blockLabel}
          isDangerous={!isBlocked}
          onSubmit={(values) =>
            call(setOperatorBlock, {
              user_id: id,
              is_blocked: !isBlocked,
              reason: values.text('reason'),
            })
          }
          onClose={() => setIsAsking(false)}
        >
          <p>{label(isBlocked ? 'support.unblockEffect' : 'support.blockEffect')}</p>
          {!isBlocked && (
            <TextField
              name="reason"
              label={label('queue.reason')}
              optional
              maxLength={BLOCK_REASON_MAX_LENGTH}
            />
          )}
        </FormDialog>
      )}
    </>
  );
}

export default function ThreadPage({ params }: ConsolePageProps) {
  return <WithMember id={params.id}>{(member) => <Thread member={member} />}</WithMember>;
}
