import type { OwnUser } from '@terrace/contracts/account/user';
import { NOTIFICATION_TOPICS } from '@terrace/contracts/rules/accounts';
import { Checkbox } from '@terrace/ui/field';
import type { FormValues } from '@terrace/ui/form';
import { Panel, Stack } from '@terrace/ui/layout';
import { useLabels } from '../labels/use-labels.ts';
import styles from './notification-panel.module.css';

/** The wire's `notification` is the switch for everything, so it is off when every topic is. */
export function readNotificationChoices(values: FormValues) {
  const wanted = values.list('topics');
  const allBut = (chosen: string[]) =>
    NOTIFICATION_TOPICS.filter((topic) => !chosen.includes(topic));
  return {
    notification: wanted.length > 0,
    muted_topics: wanted.length > 0 ? allBut(wanted) : [],
    unmailed_topics: allBut(values.list('mailed_topics')),
  };
}

export function NotificationPanel({ user }: { user: OwnUser }) {
  const label = useLabels();
  return (
    <Panel
      id="notifications"
      title={label('notifications.title')}
      description={label('notifications.hint')}
    >
      <Stack gap={3}>
        {NOTIFICATION_TOPICS.map((topic) => (
          <div key={topic} className={styles.topic} role="group" aria-labelledby={`topic-${topic}`}>
            <Checkbox
              name="topics"
              value={topic}
              label={<span id={`topic-${topic}`}>{label(`topic.${topic}`)}</span>}
              defaultChecked={user.notification === 1 && !user.muted_topics.includes(topic)}
            />
            <div className={styles.mail}>
              <Checkbox
                name="mailed_topics"
                value={topic}
                label={label('notifications.byMail')}
                defaultChecked={!user.unmailed_topics.includes(topic)}
              />
            </div>
          </div>
        ))}
      </Stack>
    </Panel>
  );
}
