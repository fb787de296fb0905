import { getProperty, searchProperties } from '@terrace/contracts/catalogue/properties';
import type { PropertyCard as Property } from '@terrace/contracts/catalogue/property';
import {
  ApiError,
  type PageLoader,
  pageNotFound,
  usePageHead,
  useParams,
  useQuery,
  useSettings,
} from '@terrace/sdk';
import { Page } from '@terrace/ui/layout';
import { QueryState } from '@terrace/ui/query-state';
import { PropertyCard } from '../cards/property-card.tsx';
import { CompareTray } from '../compare/compare-button.tsx';
import { useLabels } from '../labels/use-details-labels.ts';
import { SEARCH_PATH } from '../paths.ts';
import { ClosedNotice } from './closed-notice.tsx';
import { DetailLayout, Similar } from './detail-layout.tsx';
import { Ended, listingEnded } from './ended.tsx';
import { Gallery, photosOf } from './gallery.tsx';
import { propertyHead } from './listing-head.ts';
import { PackageGate } from './package-gate.tsx';
import { PropertyHeading, PropertyView } from './property-view.tsx';

// The page is cached for all visitors, so the browser counts its own view.
const inputOf = (slug: string | undefined) => ({ slug_id: slug, uncounted: true });

export const load: PageLoader = async ({ read, params: { slug } }) => {
  const reply = await read(getProperty, inputOf(slug), { fresh: true }).catch((error: unknown) => {
    if (error instanceof ApiError && error.key === 'not_premium')
      return read(searchProperties, { slug_id: slug });
    throw error;
  });
  if (reply.total === 0) throw 'ended' in reply && reply.ended ? listingEnded() : pageNotFound();
};

function LockedProperty({
  property,
  isPrerendered,
}: {
  property: Property;
  isPrerendered: boolean;
}) {
  usePageHead(propertyHead(property, useSettings().currency_code));
  return (
    <>
      <ClosedNotice property={property} />
      <Gallery photos={photosOf(property.title_image, [])} seed={property.id} />
      <DetailLayout
        summary={<PropertyHeading property={property} />}
        aside={<PackageGate subject="property" isPrerendered={isPrerendered} />}
      />
    </>
  );
}

export default function PropertyPage() {
  const label = useLabels();
  const { slug } = useParams();
  const details = useQuery(getProperty, inputOf(slug));
  const isLocked = details.error?.key === 'not_premium';
  const card = useQuery(searchProperties, isLocked ? { slug_id: slug } : null);
  const browse = { to: SEARCH_PATH, text: label('search.browse') };
  return (
    <Page>
      {isLocked ? (
        <QueryState query={card}>
          {({ data: [property] }) =>
            property ? (
              <LockedProperty property={property} isPrerendered={details.isPrerendered} />
            ) : (
              <Ended browse={browse} />
            )
          }
        </QueryState>
      ) : (
        <QueryState query={details}>
          {({ data: [property], similar_properties: similar, ended }) => (
            <>
              {property ? (
                <PropertyView key={property.id} property={property} />
              ) : (
                <Ended ending={ended} browse={browse} />
              )}
              <Similar title={label('details.similar')}>
                {similar.map((other) => (
                  <PropertyCard key={other.id} property={other} />
                ))}
              </Similar>
            </>
          )}
        </QueryState>
      )}
      <CompareTray />
    </Page>
  );
}
