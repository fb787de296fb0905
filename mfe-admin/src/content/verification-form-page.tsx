import {
  getVerificationFields,
  saveVerificationFields,
  type VerificationField,
} from '@terrace/contracts/account/verification';
import {
  CHOICE_FIELD_TYPES,
  VERIFICATION_FIELD_TYPES,
  type VerificationFieldType,
} from '@terrace/contracts/rules/verification';
import { useCall } from '@terrace/sdk';
import { Checkbox, SelectField, TextField } from '@terrace/ui/field';
import type { FormValues } from '@terrace/ui/form';
import { BadgeCheck } from 'lucide-react';
import { useState } from 'react';
import { Detail } from '../kit/data-table.tsx';
import { type EditorProps, ManagedList } from '../kit/editing/managed-list.tsx';
import { FormDialog } from '../kit/form-dialog.tsx';
import { useFreshQuery } from '../kit/use-fresh-query.ts';
import { type LabelKey, useLabels } from '../labels/use-labels.ts';
import { ChoicesField, choicesOf } from './choices-field.tsx';

type Question = Omit<VerificationField, 'id'> & { id?: number };

const TYPE_LABELS: Record<VerificationFieldType, LabelKey> = {
  text: 'answer.textbox',
  textarea: 'answer.textarea',
  number: 'answer.number',
  dropdown: 'answer.dropdown',
  radio: 'answer.radiobutton',
  checkbox: 'answer.checkbox',
  file: 'answer.document',
};

/** The API replaces the whole form, so each change is made to the form as it is at that moment. */
function useChangeForm() {
  const call = useCall();
  return async (change: (fields: VerificationField[]) => Question[]) => {
    const { data } = await call(getVerificationFields, {});
    await call(saveVerificationFields, { fields: change(data) });
  };
}

function QuestionDialog({ item, onClose }: EditorProps<VerificationField>) {
  const label = useLabels();
  const changeForm = useChangeForm();
  const [type, setType] = useState(item?.field_type ?? 'text');
  const [choices, setChoices] = useState(() => choicesOf(item?.options));
  const isChoice = CHOICE_FIELD_TYPES.some((candidate) => candidate === type);

  function save(values: FormValues) {
    const question = {
      id: item?.id,
      name: values.text('name'),
      field_type: type,
      options: isChoice ? choices.map(({ text }) => text) : [],
      is_required: values.checked('is_required'),
    };
    return changeForm((fields) =>
      item
        ? fields.map((field) => (field.id === item.id ? question : field))
        : [...fields, question],
    );
  }

  return (
    <FormDialog title={item?.name ?? label('questions.add')} onSubmit={save} onClose={onClose}>
      <TextField
        name="name"
        label={label('manage.question')}
        hint={label('manage.translateHint')}
        defaultValue={item?.name}
        required
        maxLength={120}
        dir="auto"
      />
      <SelectField
        name="field_type"
        label={label('answer.type')}
        value={type}
        onChange={({ target }) => setType(target.value as VerificationFieldType)}
      >
        {VERIFICATION_FIELD_TYPES.map((value) => (
          <option key={value} value={value}>
            {label(TYPE_LABELS[value])}
          </option>
        ))}
      </SelectField>
      {isChoice && <ChoicesField choices={choices} onChange={setChoices} />}
      <Checkbox
        name="is_required"
        label={label('answer.required')}
        defaultChecked={item?.is_required ?? true}
      />
    </FormDialog>
  );
}

export default function VerificationFormPage() {
  const label = useLabels();
  const changeForm = useChangeForm();
  return (
    <ManagedList<VerificationField>
      title={label('questions.title')}
      description={label('questions.intro')}
      icon={BadgeCheck}
      add={label('questions.add')}
      query={useFreshQuery(getVerificationFields, {})}
      columns={[
        { heading: label('manage.question'), cell: ({ name }) => <bdi>{name}</bdi> },
        {
          heading: label('answer.type'),
          cell: ({ field_type: type, is_required }) => (
            <>
              {label(TYPE_LABELS[type])}
              {is_required && <Detail>{label('answer.required')}</Detail>}
            </>
          ),
        },
      ]}
      nameOf={({ name }) => name}
      onArrange={(ids) =>
        changeForm((fields) => fields.toSorted((a, b) => ids.indexOf(a.id) - ids.indexOf(b.id)))
      }
      onDelete={({ id }) => changeForm((fields) => fields.filter((field) => field.id !== id))}
      editor={(props) => <QuestionDialog {...props} />}
    />
  );
}
