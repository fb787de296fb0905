import {
  addCategory,
  changeCategory,
  type EditedCategory,
  listAllParameters,
} from '@terrace/contracts/catalogue/admin-taxonomy';
import { useCall } from '@terrace/sdk';
import { SelectField } from '@terrace/ui/field';
import type { FormValues } from '@terrace/ui/form';
import { QueryState } from '@terrace/ui/query-state';
import { useState } from 'react';
import type { EditorProps } from '../../kit/editing/managed-list.tsx';
import { ArrangedRows } from '../../kit/editing/row-buttons.tsx';
import { FormDialog } from '../../kit/form-dialog.tsx';
import { useFreshQuery } from '../../kit/use-fresh-query.ts';
import { useLabels } from '../../labels/use-labels.ts';
import { NamedFields, namedFields } from './named-fields.tsx';

export function CategoryDialog({ item, onClose }: EditorProps<EditedCategory>) {
  const label = useLabels();
  const call = useCall();
  const parameters = useFreshQuery(listAllParameters, {});
  const [ids, setIds] = useState(item?.parameter_ids ?? []);

  async function save(values: FormValues) {
    const { image, ...fields } = { ...namedFields(values), parameter_ids: ids };
    if (!item) return call(addCategory, { ...fields, image });
    // The icon goes by itself, since a form with a file cannot carry an empty list.
    if (image) await call(changeCategory, { id: item.id, image });
    return call(changeCategory, { id: item.id, ...fields });
  }

  return (
    <FormDialog title={item?.name ?? label('categories.add')} onSubmit={save} onClose={onClose}>
      <NamedFields item={item} />
      <QueryState query={parameters}>
        {({ data }) => (
          <ArrangedRows
            legend={label('categories.asks')}
            items={ids.flatMap((id) => data.filter((parameter) => parameter.id === id))}
            rowKey={({ id }) => id}
            nameOf={({ name }) => name}
            row={({ name }) => (
              <span>
                <bdi>{name}</bdi>
              </span>
            )}
            onArrange={(arranged) => setIds(arranged.map(({ id }) => id))}
          >
            <SelectField
              name="parameter_ids"
              label={label('parameters.add')}
              hideLabel
              hint={item && label('categories.asksHint')}
              value=""
              onChange={({ target }) => setIds([...ids, Number(target.value)])}
            >
              <option value="">{label('parameters.add')}</option>
              {data
                .filter(({ id }) => !ids.includes(id))
                .map(({ id, name }) => (
                  <option key={id} value={id}>
                    {name}
                  </option>
                ))}
            </SelectField>
          </ArrangedRows>
        )}
      </QueryState>
    </FormDialog>
  );
}
