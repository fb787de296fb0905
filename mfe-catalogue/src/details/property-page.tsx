import { getProperty } from '@terrace/contracts/catalogue/properties';
import type { PropertyDetail } from '@terrace/contracts/catalogue/property';
import { propertyContact } from '@terrace/contracts/catalogue/slots';
import {
  type PageLoader,
  pageNotFound,
  Slot,
  usePageHead,
  useParams,
  useQuery,
} from '@terrace/sdk';
import { Page } from '@terrace/ui/layout';
import { QueryState } from '@terrace/ui/query-state';
import { useLabels } from '../labels/use-labels.ts';
import { DetailLayout, DetailSection } from './detail-layout.tsx';
import styles from './details.module.css';
import { Gallery } from './gallery.tsx';
import { OwnerCard } from './owner-card.tsx';
import { Paragraphs } from './paragraphs.tsx';
import { Facilities, PropertyFacts } from './property-facts.tsx';
import { PropertySummary } from './property-summary.tsx';

export const load: PageLoader = async ({ read, params }) => {
  const { total } = await read(getProperty, { slug_id: params.slug });
  if (total === 0) throw pageNotFound();
};

function Property({ property }: { property: PropertyDetail }) {
  const label = useLabels();
  usePageHead({ title: property.title, image: property.title_image });
  const photos = [
    { src: property.title_image, caption: '' },
    ...property.gallery.map(({ image_url, name }) => ({ src: image_url, caption: name })),
  ].filter(({ src }) => src);
  const owner = { ...property, name: property.customer_name, slug_id: property.customer_slug_id };
  const contact = {
    propertyId: property.id,
    propertySlug: property.slug_id,
    propertyTitle: property.title,
    ownerId: property.added_by,
    ownerName: property.customer_name,
  };
  return (
    <>
      <Gallery photos={photos} seed={property.id} />
      <DetailLayout
        summary={<PropertySummary property={property} />}
        aside={
          <OwnerCard owner={owner}>
            <Slot slot={propertyContact} props={contact} className={styles.contactSlot} />
          </OwnerCard>
        }
      >
        <DetailSection title={label('details.about')}>
          <Paragraphs text={property.description} />
        </DetailSection>
        <PropertyFacts property={property} />
        <Facilities facilities={property.assign_facilities} />
      </DetailLayout>
    </>
  );
}

export default function PropertyPage() {
  const query = useQuery(getProperty, { slug_id: useParams().slug });
  return (
    <Page>
      <QueryState query={query}>
        {({ data: [property] }) => property && <Property key={property.id} property={property} />}
      </QueryState>
    </Page>
  );
}
