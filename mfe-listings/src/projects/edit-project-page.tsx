import { EditPage } from '../form/edit-page.tsx';
import { loadOwnProject, WithOwnProject } from './own-project.tsx';
import { ProjectForm } from './project-form.tsx';

export const load = loadOwnProject;

export default function EditProjectPage() {
  return (
    <WithOwnProject>
      {(project) => (
        <EditPage kind="project" listing={project}>
          <ProjectForm key={project.id} saved={project} />
        </EditPage>
      )}
    </WithOwnProject>
  );
}
