import {
  getEndedProject,
  getProjectPage,
  type ProjectCard as Project,
  type ProjectDetail,
} from '@terrace/contracts/catalogue/projects';
import { ApiError, type PageLoader, usePageHead, useParams, useQuery } from '@terrace/sdk';
import { Page, Row } from '@terrace/ui/layout';
import { QueryState } from '@terrace/ui/query-state';
import { useTerm } from '@terrace/ui/use-term';
import { ProjectBadges, ProjectCard } from '../cards/project-card.tsx';
import { placeOf } from '../cards/property-text.ts';
import { DetailLayout, Similar } from '../details/detail-layout.tsx';
import styles from '../details/details.module.css';
import { Ended, listingEnded } from '../details/ended.tsx';
import { Gallery, photosOf } from '../details/gallery.tsx';
import { projectHead } from '../details/listing-head.ts';
import { Description, Documents, FloorPlans, Location } from '../details/listing-sections.tsx';
import { OwnerCard } from '../details/owner-card.tsx';
import { OwnerPhones } from '../details/owner-phones.tsx';
import { PackageGate } from '../details/package-gate.tsx';
import { AddressLine } from '../details/property-summary.tsx';
import { PrintButton, ShareButton } from '../details/share-button.tsx';
import { VideoButton } from '../details/tours.tsx';
import { useLabels } from '../labels/use-details-labels.ts';
import { PROJECTS_PATH } from '../paths.ts';
import { projectActions } from '@terrace/contracts/catalogue/slots';
import { OptionalSlot } from '@terrace/ui/optional-slot';

export const load: PageLoader = ({ read, params: { slug = '' } }) =>
  read(getProjectPage, { slug_id: slug }, { fresh: true }).catch(async (error: unknown) => {
    if (!(error instanceof ApiError) || error.status !== 404) throw error;
    await read(getEndedProject, { slug_id: slug }, { fresh: true });
    throw listingEnded();
  });

interface ProjectViewProps {
  card: Project;
  details: ProjectDetail | null;
  isPrerendered: boolean;
}

function ProjectView({ card, details, isPrerendered }: ProjectViewProps) {
  const term = useTerm();
  usePageHead(projectHead(details ?? card));
  const summary = (
    <>
      <Row>
        <ProjectBadges project={card} />
      </Row>
      <h1 lang={card.lang?.title} dir="auto">
        {card.title}
      </h1>
      <AddressLine parts={[card.location, placeOf(card)]} />
      <p className={styles.keyFacts}>{term(card.category.category)}</p>
      <Row className={styles.actions}>
        <ShareButton title={card.title} />
        <PrintButton />
      </Row>
    </>
  );
  const actions = (
    <OptionalSlot
      slot={projectActions}
      props={{ projectId: card.id, projectSlug: card.slug_id, ownerId: card.added_by }}
    />
  );
  const aside = details ? (
    <OwnerCard owner={details.customer}>
      <OwnerPhones ownerId={card.added_by} phones={details.contact} subject={card.title} />
      {actions}
    </OwnerCard>
  ) : (
    <>
      <PackageGate subject="project" isPrerendered={isPrerendered} />
      {actions}
    </>
  );
  return (
    <>
      <Gallery photos={photosOf(card.image, details?.gallary_images ?? [])} seed={card.id}>
        {details && <VideoButton link={details.video_link} />}
      </Gallery>
      <DetailLayout summary={summary} aside={aside}>
        {details && (
          <>
            <Description text={details.description} lang={details.lang?.description} />
            <FloorPlans
              plans={details.plans.map(({ title, document }) => ({
                src: document,
                caption: title,
              }))}
            />
            <Documents documents={details.documents} />
          </>
        )}
        <Location latitude={card.latitude} longitude={card.longitude} />
      </DetailLayout>
    </>
  );
}

export default function ProjectPage() {
  const label = useLabels();
  const input = { slug_id: useParams().slug ?? '' };
  const project = useQuery(getProjectPage, input);
  const isGone = project.error?.status === 404;
  const ended = useQuery(getEndedProject, isGone ? input : null).reply?.data;
  const similar = (isGone ? ended : project.reply?.data)?.similar ?? [];
  return (
    <Page>
      {isGone ? (
        <Ended
          ending={ended?.ended}
          browse={{ to: PROJECTS_PATH, text: label('section.projects') }}
        />
      ) : (
        <QueryState query={project}>
          {({ data: { card, details } }) => (
            <ProjectView
              key={card.id}
              card={card}
              details={details}
              isPrerendered={project.isPrerendered}
            />
          )}
        </QueryState>
      )}
      <Similar title={label('projects.similar')}>
        {similar.map((other) => (
          <ProjectCard key={other.id} project={other} />
        ))}
      </Similar>
    </Page>
  );
}
