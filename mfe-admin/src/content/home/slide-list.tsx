import {
  addSlide,
  arrangeList,
  changeSlide,
  listSlides,
  removeSlide,
} from '@terrace/contracts/catalogue/admin-content';
import type { ReplyOf } from '@terrace/contracts/core/operation';
import { useCall } from '@terrace/sdk';
import { TextField } from '@terrace/ui/field';
import type { FormValues } from '@terrace/ui/form';
import { GalleryHorizontal } from 'lucide-react';
import { ManagedList } from '../../kit/editing/managed-list.tsx';
import { Pictured, PictureField, pictureOf } from '../../kit/editing/picture-field.tsx';
import { FormDialog } from '../../kit/form-dialog.tsx';
import { useFreshQuery } from '../../kit/use-fresh-query.ts';
import { useLabels } from '../../labels/use-labels.ts';

type Slide = ReplyOf<typeof listSlides>['data'][number];

export function SlideList() {
  const label = useLabels();
  const call = useCall();

  async function save(id: number | undefined, values: FormValues) {
    const { image } = pictureOf(values);
    const fields = { title: values.text('title'), link: values.text('link') };
    if (id) await call(changeSlide, { id, image, ...fields });
    else if (image) await call(addSlide, { image, ...fields });
  }

  return (
    <ManagedList<Slide>
      isSection
      title={label('slides.title')}
      description={label('slides.intro')}
      icon={GalleryHorizontal}
      add={label('slides.add')}
      query={useFreshQuery(listSlides, {})}
      columns={[
        {
          heading: label('manage.title'),
          cell: ({ image, title }) => (
            <Pictured image={image}>
              <bdi>{title}</bdi>
            </Pictured>
          ),
        },
        { heading: label('editor.link'), cell: ({ link }) => <span dir="ltr">{link}</span> },
      ]}
      nameOf={({ title }) => title}
      onArrange={(ids) => call(arrangeList, { list: 'slides', ids })}
      onDelete={({ id }) => call(removeSlide, { id })}
      editor={({ item, onClose }) => (
        <FormDialog
          title={item?.title ?? label('slides.add')}
          onSubmit={(values) => save(item?.id, values)}
          onClose={onClose}
        >
          <TextField
            name="title"
            label={label('manage.title')}
            defaultValue={item?.title}
            required
            maxLength={120}
            dir="auto"
          />
          <PictureField
            label={label('picture.picture')}
            hint={label('picture.wideHint')}
            current={item?.image}
            required
          />
          <TextField
            name="link"
            label={label('editor.link')}
            hint={label('slides.linkHint')}
            optional
            defaultValue={item?.link}
            maxLength={500}
            dir="ltr"
          />
        </FormDialog>
      )}
    />
  );
}
