import { DOCUMENTS_MAX } from '@terrace/contracts/rules/listings';
import { TextField } from '@terrace/ui/field';
import { useLabels } from '../../labels/use-labels.ts';
import { FileField } from '../../media/file-field.tsx';
import { PhotoField } from '../../media/photo-field.tsx';
import { useListingForm } from '../form-context.ts';

export function MediaStep() {
  const label = useLabels();
  const { kind, bind } = useListingForm();
  return (
    <>
      <PhotoField />
      {kind === 'property' && (
        <FileField
          name="three_d_image"
          label={label('field.panorama')}
          hint={label('field.panoramaHint')}
          kind="panorama"
          max={1}
          optional
        />
      )}
      <FileField
        name="documents"
        label={label('field.documents')}
        hint={label('field.documentsHint')}
        kind="document"
        max={DOCUMENTS_MAX}
        optional
      />
      <TextField
        {...bind('video_link')}
        label={label('field.video')}
        hint={label('field.videoHint')}
        inputMode="url"
        maxLength={500}
        dir="ltr"
        optional
      />
    </>
  );
}
