import { countView } from '@terrace/contracts/catalogue/properties';
import type { PropertyCard, PropertyDetail } from '@terrace/contracts/catalogue/property';
import { propertyContact } from '@terrace/contracts/catalogue/slots';
import { Slot, useCall, usePageHead, useSession, useSettings } from '@terrace/sdk';
import { ButtonLink } from '@terrace/ui/button';
import { Row } from '@terrace/ui/layout';
import { Notice } from '@terrace/ui/notice';
import { Calculator } from 'lucide-react';
import { useEffect } from 'react';
import { CompareButton } from '../compare/compare-button.tsx';
import { useLabels } from '../labels/use-labels.ts';
import { FavouriteButton } from '../members/favourite-button.tsx';
import { InterestButton, ReportButton } from '../members/property-responses.tsx';
import { withQuery } from '../paths.ts';
import { DetailLayout } from './detail-layout.tsx';
import styles from './details.module.css';
import { Gallery, photosOf } from './gallery.tsx';
import { propertyHead } from './listing-head.ts';
import { Description, Documents, Location } from './listing-sections.tsx';
import { OwnerCard } from './owner-card.tsx';
import { OwnerPhones } from './owner-phones.tsx';
import { PriceHistory } from './price-history.tsx';
import { Facilities, PropertyFacts } from './property-facts.tsx';
import { PropertySummary } from './property-summary.tsx';
import { PrintButton, ShareButton } from './share-button.tsx';
import { PanoramaButton, VideoButton } from './tours.tsx';

/** Going back and forth between pages is one view. */
const counted = new Set<number>();

function useViewCount(id: number) {
  const call = useCall();
  useEffect(() => {
    if (counted.has(id)) return;
    counted.add(id);
    call(countView, { id }, { inBackground: true }).catch(() => counted.delete(id));
  }, [call, id]);
}

export const PropertyHeading = ({ property }: { property: PropertyCard }) => (
  <>
    <PropertySummary property={property} />
    <Row className={styles.actions}>
      <FavouriteButton property={property} />
      <CompareButton property={property} />
      <ShareButton title={property.title} />
      <PrintButton />
    </Row>
  </>
);

function Contact({ property }: { property: PropertyDetail }) {
  const label = useLabels();
  const { id, added_by: ownerId, customer_name: name, title } = property;
  const isOwn = useSession().user?.id === ownerId;
  const contact = {
    propertyId: id,
    propertySlug: property.slug_id,
    propertyTitle: title,
    ownerId,
    ownerName: name,
  };
  return (
    <>
      <OwnerCard owner={{ ...property, name, slug_id: property.customer_slug_id }}>
        <Slot slot={propertyContact} props={contact} className={styles.contactSlot} />
        <OwnerPhones ownerId={ownerId} phones={property.contact} subject={title} />
        {!isOwn && <InterestButton propertyId={id} />}
      </OwnerCard>
      <Row className={styles.lesser} gap={1}>
        {property.property_type === 'sell' && property.price > 0 && (
          <ButtonLink
            to={withQuery('/mortgage-calculator', { loan_amount: String(property.price) })}
            variant="quiet"
            size="small"
            icon={Calculator}
          >
            {label('details.mortgage')}
          </ButtonLink>
        )}
        {!isOwn && <ReportButton propertyId={id} />}
      </Row>
    </>
  );
}

export function PropertyView({ property }: { property: PropertyDetail }) {
  const label = useLabels();
  usePageHead(propertyHead(property, useSettings().currency_code));
  useViewCount(property.id);
  const isPublic = property.request_status === 'approved' && property.status === 1;
  return (
    <>
      {!isPublic && <Notice tone="warning">{label('details.notPublic')}</Notice>}
      <Gallery photos={photosOf(property.title_image, property.gallery)} seed={property.id}>
        <VideoButton link={property.video_link} />
        <PanoramaButton src={property.three_d_image} />
      </Gallery>
      <DetailLayout
        summary={<PropertyHeading property={property} />}
        aside={<Contact property={property} />}
      >
        <Description text={property.description} />
        <PropertyFacts property={property} />
        <Documents documents={property.documents} />
        <Facilities facilities={property.assign_facilities} />
        <Location latitude={property.latitude} longitude={property.longitude} />
        <PriceHistory history={property.price_history} />
      </DetailLayout>
    </>
  );
}
