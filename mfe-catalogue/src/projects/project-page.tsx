import {
  getProjectPage,
  type ProjectCard as Project,
  type ProjectDetail,
} from '@terrace/contracts/catalogue/projects';
import { type PageLoader, usePageHead, useParams, useQuery } from '@terrace/sdk';
import { Page, Row } from '@terrace/ui/layout';
import { QueryState } from '@terrace/ui/query-state';
import { useTerm } from '@terrace/ui/use-term';
import { ProjectBadges, ProjectCard } from '../cards/project-card.tsx';
import { placeOf } from '../cards/property-text.ts';
import { DetailLayout, Similar } from '../details/detail-layout.tsx';
import styles from '../details/details.module.css';
import { Gallery, photosOf } from '../details/gallery.tsx';
import { projectHead } from '../details/listing-head.ts';
import { Description, Documents, FloorPlans, Location } from '../details/listing-sections.tsx';
import { OwnerCard } from '../details/owner-card.tsx';
import { OwnerPhones } from '../details/owner-phones.tsx';
import { PackageGate } from '../details/package-gate.tsx';
import { AddressLine } from '../details/property-summary.tsx';
import { PrintButton, ShareButton } from '../details/share-button.tsx';
import { VideoButton } from '../details/tours.tsx';
import { useLabels } from '../labels/use-labels.ts';

export const load: PageLoader = ({ read, params: { slug = '' } }) =>
  read(getProjectPage, { slug_id: slug }, { fresh: true });

function ProjectView({ card, details }: { card: Project; details: ProjectDetail | null }) {
  const term = useTerm();
  usePageHead(projectHead(details ?? card));
  const summary = (
    <>
      <Row>
        <ProjectBadges project={card} />
      </Row>
      <h1 dir="auto">{card.title}</h1>
      <AddressLine parts={[card.location, placeOf(card)]} />
      <p className={styles.keyFacts}>{term(card.category.category)}</p>
      <Row className={styles.actions}>
        <ShareButton title={card.title} />
        <PrintButton />
      </Row>
    </>
  );
  const aside = details ? (
    <OwnerCard owner={details.customer}>
      <OwnerPhones ownerId={card.added_by} phones={details.contact} subject={card.title} />
    </OwnerCard>
  ) : (
    <PackageGate subject="project" />
  );
  return (
    <>
      <Gallery photos={photosOf(card.image, details?.gallary_images ?? [])} seed={card.id}>
        {details && <VideoButton link={details.video_link} />}
      </Gallery>
      <DetailLayout summary={summary} aside={aside}>
        {details && (
          <>
            <Description text={details.description} />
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
  const project = useQuery(getProjectPage, { slug_id: useParams().slug ?? '' });
  return (
    <Page>
      <QueryState query={project}>
        {({ data: { card, details, similar } }) => (
          <>
            <ProjectView key={card.id} card={card} details={details} />
            <Similar title={label('projects.similar')}>
              {similar.map((other) => (
                <ProjectCard key={other.id} project={other} />
              ))}
            </Similar>
          </>
        )}
      </QueryState>
    </Page>
  );
}
