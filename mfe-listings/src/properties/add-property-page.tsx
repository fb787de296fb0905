import { AddPage, loadAddPage } from '../form/add-page.tsx';
import { PropertyForm } from './property-form.tsx';

export const load = loadAddPage('property');

export default function AddPropertyPage() {
  return (
    <AddPage kind="property">
      <PropertyForm />
    </AddPage>
  );
}
