import { Panel } from '@terrace/ui/layout';
import { Picture } from '@terrace/ui/picture';
import { useLabels } from '../labels/use-labels.ts';
import { PreviewPage } from '../preview/preview-page.tsx';
import { loadOwnProject, WithOwnProject } from './own-project.tsx';

export const load = loadOwnProject;

export default function MyProjectPage() {
  const label = useLabels();
  return (
    <WithOwnProject>
      {(project) => (
        <PreviewPage
          kind="project"
          listing={project}
          photos={[project.image, ...project.gallary_images.map(({ image_url: url }) => url)]}
          lead={label(`stage.${project.type}`)}
          address={project.location}
        >
          {project.plans.map(({ id, title, document }) => (
            <Panel key={id} title={<bdi>{title}</bdi>}>
              <Picture
                src={document}
                alt={label('field.planDrawing')}
                sizes="860px"
                ratio="16 / 10"
                fit="contain"
              />
            </Panel>
          ))}
        </PreviewPage>
      )}
    </WithOwnProject>
  );
}
