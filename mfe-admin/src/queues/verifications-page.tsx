import {
  approveApplication,
  listApplications,
  rejectApplication,
  type VerificationAnswer,
} from '@terrace/contracts/account/verification';
import { useCall } from '@terrace/sdk';
import { Avatar } from '@terrace/ui/avatar';
import { Notice } from '@terrace/ui/notice';
import { useAnswerText, useTerm } from '@terrace/ui/use-term';
import type { ReactNode } from 'react';
import { Facts } from '../kit/facts.tsx';
import { useListAddress } from '../kit/list-address.ts';
import { PrivateFile } from '../kit/private-file.tsx';
import { DecisionQueue } from '../kit/queue/decision-queue.tsx';
import { QueueHeader } from '../kit/queue/queue-header.tsx';
import { useFreshQuery } from '../kit/use-fresh-query.ts';
import { When } from '../kit/when.tsx';
import { useLabels } from '../labels/use-labels.ts';
import { PersonLink } from '../people/person-link.tsx';
import { allDone, approval, rejection } from './queue-parts.tsx';

const STATUSES = ['pending', 'success', 'failed'] as const;

export default function VerificationsPage() {
  const label = useLabels();
  const term = useTerm();
  const answerText = useAnswerText();
  const call = useCall();
  const { range, choice } = useListAddress();
  const status = choice('status', STATUSES) ?? 'pending';
  const query = useFreshQuery(listApplications, { ...range, status });

  const factOf = ({
    name,
    value,
    field_type: type,
    file_name: file,
  }: VerificationAnswer): [string, ReactNode] => [
    term(name),
    file ? <PrivateFile address={value} name={file} /> : answerText(value, type),
  ];

  return (
    <>
      <QueueHeader
        title={label('verify.title')}
        description={label('verify.intro')}
        statuses={STATUSES}
        nameOf={(value) => label(`verify.status.${value}`)}
      />
      <DecisionQueue
        key={status}
        query={query}
        empty={allDone(label)}
        itemKey={({ user }) => user.id}
        title={({ user }) => user.name || user.email}
        picture={({ user }) => <Avatar name={user.name} src="" />}
        summary={({ user, submitted_at: time }) => (
          <>
            <bdi>{user.email}</bdi> · {time && <When time={time} />}
          </>
        )}
        details={({ user, form_fields: answers, reject_reason: reason }) => (
          <>
            {reason && <Notice tone="warning">{label('queue.rejectedFor', { reason })}</Notice>}
            <Facts
              facts={[
                [label('people.account'), <PersonLink key="account" {...user} />],
                ...answers.map(factOf),
              ]}
            />
          </>
        )}
        decisions={[
          {
            ...approval(label),
            appliesTo: (item) => item.status === 'pending',
            decide: ({ user, submitted_at: time }) =>
              call(approveApplication, { user_id: user.id, submitted_at: time ?? undefined }),
          },
          {
            ...rejection(label, [label('verify.reason.unreadable'), label('verify.reason.name')]),
            appliesTo: (item) => item.status !== 'failed',
            decide: ({ user, status: from, submitted_at: time }, reason) =>
              call(rejectApplication, {
                user_id: user.id,
                from,
                reason,
                submitted_at: time ?? undefined,
              }),
          },
        ]}
      />
    </>
  );
}
