import { getSignInOptions } from '@terrace/contracts/account/sign-in';
import { SIGN_IN_METHODS } from '@terrace/contracts/rules/accounts';
import { useLanguage, useQuery, useSettings } from '@terrace/sdk';
import { ChoiceGroup } from '@terrace/ui/choice-group';
import { TextField } from '@terrace/ui/field';
import type { FormValues } from '@terrace/ui/form';
import { Columns } from '@terrace/ui/layout';
import { Notice } from '@terrace/ui/notice';
import { useLabels } from '../../labels/use-labels.ts';
import { ChoiceSetting, NumberSetting, SettingsForm } from './settings-form.tsx';

const LETTERS = Array.from('ABCDEFGHIJKLMNOPQRSTUVWXYZ');

/** `Intl` has no list of countries, but it names every code that is one. */
function countriesIn(locale: string) {
  const names = new Intl.DisplayNames(locale, { type: 'region', fallback: 'none' });
  return LETTERS.flatMap((first) => LETTERS.map((second) => first + second))
    .filter((code) => new Intl.Locale(`und-${code}`).region === code)
    .map((code) => [code, names.of(code) ?? ''] as const)
    .filter(([, name]) => name)
    .sort(([, a], [, b]) => a.localeCompare(b, locale));
}

const readMethods = (values: FormValues) => ({
  sign_in_methods: SIGN_IN_METHODS.filter((method) =>
    values.list('sign_in_methods').includes(method),
  ),
});

const readCountries = (values: FormValues) => ({
  text_countries: values
    .text('text_countries')
    .toUpperCase()
    .split(/[\s,،]+/)
    .filter(Boolean),
});

export function SignInSettings() {
  const label = useLabels();
  const { code: locale } = useLanguage();
  const { sign_in_methods: chosen, text_countries: countries } = useSettings();
  const options = useQuery(getSignInOptions, {});
  const offered = options.isFetching ? chosen : (options.reply?.data.methods ?? chosen);
  const lacking = chosen.filter((method) => !offered.includes(method));
  return (
    <>
      <SettingsForm
        title={label('settings.sign-in')}
        description={label('settings.signInIntro')}
        readOthers={readMethods}
      >
        <ChoiceGroup
          key={chosen.join()}
          name="sign_in_methods"
          label={label('setting.sign_in_methods')}
          multiple
          choices={SIGN_IN_METHODS.map((value) => ({ value, label: label(`signInBy.${value}`) }))}
          defaultValue={chosen}
        />
        {lacking.length > 0 && (
          <Notice tone="neutral">
            {label('settings.notSetUp', {
              methods: new Intl.ListFormat(locale).format(
                lacking.map((method) => label(`signInBy.${method}`)),
              ),
            })}
          </Notice>
        )}
        <Columns>
          <NumberSetting name="session_hours" hint="settingHint.session_hours" min={1} />
          <NumberSetting
            name="session_idle_minutes"
            hint="settingHint.session_idle_minutes"
            min={15}
          />
        </Columns>
      </SettingsForm>
      <SettingsForm title={label('settings.texts')} readOthers={readCountries}>
        <Columns>
          <ChoiceSetting
            name="phone_country"
            hint="settingHint.phone_country"
            choices={countriesIn(locale)}
          />
          <NumberSetting name="texts_per_day" hint="settingHint.texts_per_day" min={0} />
        </Columns>
        <TextField
          key={countries.join()}
          name="text_countries"
          label={label('setting.text_countries')}
          hint={label('settingHint.text_countries')}
          optional
          defaultValue={countries.join(', ')}
          dir="ltr"
        />
      </SettingsForm>
    </>
  );
}
