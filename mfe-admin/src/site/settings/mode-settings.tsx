import { useLabels } from '../../labels/use-labels.ts';
import { SettingsForm, SwitchSetting, TextSetting } from './settings-form.tsx';

export function ModeSettings() {
  const label = useLabels();
  return (
    <>
      <SettingsForm title={label('settings.maintenance')}>
        <SwitchSetting name="maintenance_mode" hint="settingHint.maintenance_mode" />
        <TextSetting
          name="maintenance_message"
          hint="settingHint.maintenance_message"
          maxLength={500}
        />
      </SettingsForm>
      <SettingsForm title={label('settings.demo')}>
        <SwitchSetting name="demo_mode" hint="settingHint.demo_mode" />
      </SettingsForm>
    </>
  );
}
