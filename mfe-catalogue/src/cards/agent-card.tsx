import type { Agent } from '@terrace/contracts/catalogue/agents';
import { Link } from '@terrace/sdk';
import { Avatar } from '@terrace/ui/avatar';
import { clsx } from 'clsx';
import { BadgeCheck } from 'lucide-react';
import { useLabels } from '../labels/use-labels.ts';
import { agentPath } from '@terrace/contracts/rules/catalogue';
import styles from './card.module.css';

export function AgentCard({ agent }: { agent: Agent }) {
  const label = useLabels();
  return (
    <li className={styles.card}>
      <Link to={agentPath(agent)} className={clsx(styles.link, styles.person)}>
        <Avatar name={agent.name} src={agent.profile} size={64} />
        <div className={styles.body}>
          <p className={styles.name}>
            <bdi className={styles.line}>{agent.name}</bdi>
            {agent.is_verified && (
              <BadgeCheck size={18} role="img" aria-label={label('owner.verified')} />
            )}
          </p>
          <p className={styles.place}>{agent.city}</p>
          <p className={styles.place}>
            {label('count.properties', { count: agent.property_count })}
          </p>
        </div>
      </Link>
    </li>
  );
}
