import { deleteAccount, exportAccount } from '@terrace/contracts/account/privacy';
import { navigate, toast, useCall } from '@terrace/sdk';
import { Button } from '@terrace/ui/button';
import { Form, type FormValues, SubmitButton } from '@terrace/ui/form';
import { Panel } from '@terrace/ui/layout';
import { Notice } from '@terrace/ui/notice';
import { Download, Trash2 } from 'lucide-react';
import { useLabels } from '../labels/use-labels.ts';
import { saveFile } from '../save-file.ts';
import { useAction } from '../use-action.ts';
import { CurrentPassword, readCurrentPassword } from './current-password.tsx';
import { DialogButton } from './dialog-button.tsx';
import { SettingRow } from './setting-row.tsx';

export function YourData() {
  const label = useLabels();
  const call = useCall();

  const download = useAction(async () => {
    const { data } = await call(exportAccount, {});
    saveFile(
      new Blob([JSON.stringify(data, null, 2)], { type: 'application/json' }),
      'my-data.json',
    );
  });

  async function remove(values: FormValues) {
    await call(deleteAccount, readCurrentPassword(values));
    toast.success(label('data.deleted'));
    navigate('/', { replace: true });
  }

  return (
    <Panel title={label('data.title')}>
      <SettingRow
        icon={Download}
        title={label('data.exportTitle')}
        detail={label('data.exportDetail')}
      >
        <Button size="small" {...download}>
          {label('data.download')}
        </Button>
      </SettingRow>
      <SettingRow
        icon={Trash2}
        title={label('data.deleteTitle')}
        detail={label('data.deleteDetail')}
      >
        <DialogButton label={label('data.delete')} title={label('data.deleteTitle')}>
          {() => (
            <Form onSubmit={remove}>
              <Notice tone="warning">{label('data.deleteWarning')}</Notice>
              <CurrentPassword />
              <SubmitButton block variant="danger">
                {label('data.deleteForGood')}
              </SubmitButton>
            </Form>
          )}
        </DialogButton>
      </SettingRow>
    </Panel>
  );
}
