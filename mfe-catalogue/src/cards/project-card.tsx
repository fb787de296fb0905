import type { ProjectCard as Project } from '@terrace/contracts/catalogue/projects';
import { Badge } from '@terrace/ui/badge';
import { useLabels } from '../labels/use-labels.ts';
import { projectPath } from '../paths.ts';
import styles from './card.module.css';
import { Card } from './card.tsx';
import { placeOf } from './property-text.ts';

export function ProjectCard({ project, priority }: { project: Project; priority?: boolean }) {
  const label = useLabels();
  return (
    <Card
      to={projectPath(project)}
      image={project.image}
      seed={project.id}
      priority={priority}
      badges={<Badge>{label(`stage.${project.type}`)}</Badge>}
    >
      <p className={styles.heading} dir="auto">
        {project.title}
      </p>
      <p className={styles.place} dir="auto">
        {project.category.category} · {placeOf(project)}
      </p>
    </Card>
  );
}
