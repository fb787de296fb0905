import type { RemoteStatus } from '@terrace/contracts/rules/registry';
import { useCall } from '@terrace/sdk';
import { SelectField } from '@terrace/ui/field';
import type { FormValues } from '@terrace/ui/form';
import { FormDialog } from '../kit/form-dialog.tsx';
import { useLabels } from '../labels/use-labels.ts';
import { promote, release, rollBack } from './registry.ts';

export interface Step {
  kind: 'promote' | 'release' | 'rollBack' | 'withdraw' | 'finish';
  env: string;
  remote: RemoteStatus;
  /** The environments to promote to, or the versions to release. */
  choices?: string[];
}

/** Every step names the versions that were on screen, so none acts on what has changed since. */
export function ReleaseDialog({ step, onClose }: { step: Step; onClose: () => void }) {
  const label = useLabels();
  const call = useCall();
  const { kind, env, remote, choices } = step;
  const { name, version, rollbackTarget } = remote;
  const canary = remote.canary?.version ?? '';

  function take(values: FormValues) {
    const choice = values.text('choice');
    switch (kind) {
      case 'promote':
        return call(promote, {
          env: choice,
          from: env,
          names: [name],
          pinned: { [name]: version },
        });
      case 'release':
      case 'finish':
        return call(release, { env, versions: { [name]: choice || canary } });
      default:
        return call(rollBack, { env, name, seen: canary || version });
    }
  }

  const action = label(`releases.${kind}`);
  const names = { name, env, version, canary, earlier: rollbackTarget ?? '' };
  return (
    <FormDialog
      title={`${action}: ${name}`}
      submit={action}
      done={label('releases.done')}
      isDangerous={kind === 'rollBack' || kind === 'withdraw'}
      onSubmit={take}
      onClose={onClose}
    >
      <p>{label(`releases.${kind}.effect`, names)}</p>
      {choices && (
        <SelectField
          name="choice"
          label={label(kind === 'promote' ? 'releases.environment' : 'releases.version')}
        >
          {choices.map((choice) => (
            <option key={choice}>{choice}</option>
          ))}
        </SelectField>
      )}
    </FormDialog>
  );
}
