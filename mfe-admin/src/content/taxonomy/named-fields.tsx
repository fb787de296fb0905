import { TextField } from '@terrace/ui/field';
import type { FormValues } from '@terrace/ui/form';
import type { Column } from '../../kit/data-table.tsx';
import { Pictured, PictureField, pictureOf } from '../../kit/editing/picture-field.tsx';
import { type Label, useLabels } from '../../labels/use-labels.ts';

interface Named {
  name: string;
  image: string;
}

/** What categories, parameters and facilities all have. */
export function NamedFields({ item }: { item: Named | undefined }) {
  const label = useLabels();
  return (
    <>
      <TextField
        name="name"
        label={label('manage.name')}
        hint={label('manage.translateHint')}
        defaultValue={item?.name}
        required
        maxLength={100}
        dir="auto"
      />
      <PictureField
        label={label('picture.icon')}
        hint={label('picture.iconHint')}
        current={item?.image}
        isArtwork
      />
    </>
  );
}

export const namedFields = (values: FormValues) => ({
  name: values.text('name'),
  ...pictureOf(values),
});

export const nameColumn = (label: Label): Column<Named> => ({
  heading: label('manage.name'),
  cell: ({ name, image }) => (
    <Pictured image={image}>
      <bdi>{name}</bdi>
    </Pictured>
  ),
});
