import {
  type EditedParameter,
  listAllParameters,
  removeParameter,
} from '@terrace/contracts/catalogue/admin-taxonomy';
import { useCall } from '@terrace/sdk';
import { SlidersHorizontal } from 'lucide-react';
import { Detail } from '../../kit/data-table.tsx';
import { ManagedList } from '../../kit/editing/managed-list.tsx';
import { useFreshQuery } from '../../kit/use-fresh-query.ts';
import { useLabels } from '../../labels/use-labels.ts';
import { nameColumn } from './named-fields.tsx';
import { ParameterDialog } from './parameter-dialog.tsx';

export default function ParametersPage() {
  const label = useLabels();
  const call = useCall();
  return (
    <ManagedList<EditedParameter>
      title={label('parameters.title')}
      description={label('parameters.intro')}
      icon={SlidersHorizontal}
      add={label('parameters.add')}
      query={useFreshQuery(listAllParameters, {})}
      columns={[
        nameColumn(label),
        {
          heading: label('answer.type'),
          cell: ({ type, is_required }) => (
            <>
              {label(`answer.${type}`)}
              {is_required && <Detail>{label('answer.required')}</Detail>}
            </>
          ),
        },
        {
          heading: label('categories.title'),
          cell: ({ categories }) => (
            <Detail>{categories.join(', ') || label('parameters.unasked')}</Detail>
          ),
        },
      ]}
      nameOf={({ name }) => name}
      isPermanent={({ code }) => code !== null}
      onDelete={({ id }) => call(removeParameter, { id })}
      editor={(props) => <ParameterDialog {...props} />}
    />
  );
}
