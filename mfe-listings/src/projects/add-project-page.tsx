import { AddPage, loadAddPage } from '../form/add-page.tsx';
import { ProjectForm } from './project-form.tsx';

export const load = loadAddPage('project');

export default function AddProjectPage() {
  return (
    <AddPage kind="project">
      <ProjectForm />
    </AddPage>
  );
}
