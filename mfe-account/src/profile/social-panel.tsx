import type { OwnUser } from '@terrace/contracts/account/user';
import { TextField } from '@terrace/ui/field';
import type { FormValues } from '@terrace/ui/form';
import { Columns, Panel } from '@terrace/ui/layout';
import { useLabels } from '../labels/use-labels.ts';

/** In pairs, as they are laid out. */
const NETWORKS = [
  [
    ['facebook_id', 'Facebook'],
    ['instagram_id', 'Instagram'],
  ],
  [
    ['twiiter_id', 'X (Twitter)'],
    ['youtube_id', 'YouTube'],
  ],
] as const;

export const readSocialLinks = (values: FormValues) =>
  Object.fromEntries(NETWORKS.flat().map(([name]) => [name, values.text(name)]));

export function SocialPanel({ user }: { user: OwnUser }) {
  const label = useLabels();
  return (
    <Panel title={label('profile.social')} description={label('profile.socialHint')}>
      {NETWORKS.map((pair) => (
        <Columns key={pair[0][0]}>
          {pair.map(([name, network]) => (
            <TextField
              key={name}
              name={name}
              label={network}
              defaultValue={user[name]}
              inputMode="url"
              dir="ltr"
              optional
            />
          ))}
        </Columns>
      ))}
    </Panel>
  );
}
