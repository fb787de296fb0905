import type { OwnUser } from '@terrace/contracts/account/user';
import { NOTIFICATION_TOPICS } from '@terrace/contracts/rules/accounts';
import { Checkbox } from '@terrace/ui/field';
import type { FormValues } from '@terrace/ui/form';
import { Panel, Stack } from '@terrace/ui/layout';
import { useLabels } from '../labels/use-labels.ts';

/** The wire's `notification` is the switch for everything, so it is off when every topic is. */
export function readNotificationChoices(values: FormValues) {
  const wanted = values.list('topics');
  const muted = NOTIFICATION_TOPICS.filter((topic) => !wanted.includes(topic));
  return { notification: wanted.length > 0, muted_topics: wanted.length > 0 ? muted : [] };
}

export function NotificationPanel({ user }: { user: OwnUser }) {
  const label = useLabels();
  return (
    <Panel title={label('notifications.title')} description={label('notifications.hint')}>
      <Stack gap={3}>
        {NOTIFICATION_TOPICS.map((topic) => (
          <Checkbox
            key={topic}
            name="topics"
            value={topic}
            label={label(`topic.${topic}`)}
            defaultChecked={user.notification === 1 && !user.muted_topics.includes(topic)}
          />
        ))}
      </Stack>
    </Panel>
  );
}
