import { EditPage } from '../form/edit-page.tsx';
import { loadOwnProperty, WithOwnProperty } from './own-property.tsx';
import { PropertyForm } from './property-form.tsx';

export const load = loadOwnProperty;

export default function EditPropertyPage() {
  return (
    <WithOwnProperty>
      {(property) => (
        <EditPage kind="property" listing={property}>
          <PropertyForm key={property.id} saved={property} />
        </EditPage>
      )}
    </WithOwnProperty>
  );
}
