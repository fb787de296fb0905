import { updateProfile } from '@terrace/contracts/account/profile';
import type { OwnUser } from '@terrace/contracts/account/user';
import { missingProfileFields } from '@terrace/contracts/rules/accounts';
import { navigate, toast, useCall } from '@terrace/sdk';
import { TextArea, TextField } from '@terrace/ui/field';
import { Form, type FormValues, SubmitButton } from '@terrace/ui/form';
import { Columns, Panel } from '@terrace/ui/layout';
import { useState } from 'react';
import { useLabels } from '../labels/use-labels.ts';
import { useReturnPath } from '../return-path.ts';
import { PictureField } from './picture-field.tsx';

export function ProfileForm({ user }: { user: OwnUser }) {
  const label = useLabels();
  const call = useCall();
  const returnPath = useReturnPath();
  const [picture, setPicture] = useState<File>();

  async function submit(values: FormValues) {
    const { data: saved } = await call(updateProfile, {
      name: values.text('name'),
      mobile: values.text('mobile'),
      about_me: values.text('about_me'),
      address: values.text('address'),
      city: values.text('city'),
      state: values.text('state'),
      country: values.text('country'),
      profile: picture,
    });
    setPicture(undefined);
    toast.success(label('profile.saved'));
    if (returnPath && missingProfileFields(saved).length === 0) navigate(returnPath);
  }

  return (
    <Form onSubmit={submit}>
      <Panel title={label('profile.you')}>
        <PictureField user={user} chosen={picture} onChoose={setPicture} />
        <TextField
          name="name"
          label={label('field.name')}
          defaultValue={user.name}
          autoComplete="name"
          required
        />
        <Columns>
          <TextField name="email" label={label('field.email')} value={user.email} readOnly />
          <TextField
            name="mobile"
            type="tel"
            label={label('field.mobile')}
            hint={label('field.mobileHint')}
            defaultValue={user.mobile}
            autoComplete="tel"
          />
        </Columns>
        <TextArea
          name="about_me"
          label={label('field.about')}
          defaultValue={user.about_me}
          rows={3}
          optional
        />
      </Panel>
      <Panel title={label('profile.where')} description={label('profile.whereHint')}>
        <TextField
          name="address"
          label={label('field.address')}
          defaultValue={user.address}
          autoComplete="street-address"
        />
        <Columns>
          <TextField
            name="city"
            label={label('field.city')}
            defaultValue={user.city}
            autoComplete="address-level2"
            optional
          />
          <TextField
            name="state"
            label={label('field.state')}
            defaultValue={user.state}
            autoComplete="address-level1"
            optional
          />
          <TextField
            name="country"
            label={label('field.country')}
            defaultValue={user.country}
            autoComplete="country-name"
            optional
          />
        </Columns>
      </Panel>
      <SubmitButton>{label('profile.save')}</SubmitButton>
    </Form>
  );
}
