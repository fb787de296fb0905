import type { OwnProperty } from '@terrace/contracts/listings/own-properties';
import { ownListingPanels } from '@terrace/contracts/listings/slots';
import { usePageHead } from '@terrace/sdk';
import { Page, Panel, Row, Stack } from '@terrace/ui/layout';
import { MapOnRequest } from '@terrace/ui/map/map-on-request';
import { Notice } from '@terrace/ui/notice';
import { OptionalSlot } from '@terrace/ui/optional-slot';
import type { ReactNode } from 'react';
import { useLabels } from '../labels/use-labels.ts';
import { BackToList } from '../manage/back-to-list.tsx';
import { ListingActions } from '../manage/listing-actions.tsx';
import { ReviewNotice, StatusBadges } from '../manage/listing-status.tsx';
import { isPublic, joinPlace } from '../manage/own-listing.ts';
import type { Managed } from '../manage/use-actions.ts';
import { useLanguageName } from '../use-language-name.ts';
import { Gallery } from './gallery.tsx';
import styles from './preview.module.css';

type Shown = Pick<
  OwnProperty,
  'description' | 'country' | 'latitude' | 'longitude' | 'documents' | 'video_link' | 'translations'
>;

interface PreviewPageProps extends Managed {
  listing: Managed['listing'] & Shown;
  photos: string[];
  /** The price, or the stage. */
  lead: string;
  address: string;
  /** The sections that only this kind of listing has. */
  children: ReactNode;
}

function Attachments({ listing: { documents, video_link: video } }: { listing: Shown }) {
  const label = useLabels();
  if (documents.length === 0 && !video) return null;
  return (
    <Panel title={label('preview.attachments')}>
      <ul className={styles.links}>
        {documents.map(({ id, file, file_name: name }) => (
          <li key={id}>
            <a href={file} download={name} dir="auto">
              {name}
            </a>
          </li>
        ))}
        {video && (
          <li>
            <a href={video} target="_blank" rel="noreferrer">
              {label('field.video')}
            </a>
          </li>
        )}
      </ul>
    </Panel>
  );
}

function TranslationPanels({ listing: { translations = {} } }: { listing: Shown }) {
  const nameOf = useLanguageName();
  return Object.entries(translations).map(
    ([code, { title, description }]) =>
      (title ?? description) && (
        <Panel key={code} title={nameOf(code)} lang={code}>
          {title && <strong dir="auto">{title}</strong>}
          {description && (
            <p className={styles.description} dir="auto">
              {description}
            </p>
          )}
        </Panel>
      ),
  );
}

/** A listing as its owner sees it, in any state, beside what they can do with it. */
export function PreviewPage({ kind, listing, photos, lead, address, children }: PreviewPageProps) {
  const label = useLabels();
  const { title, latitude, longitude } = listing;
  usePageHead({ title });
  return (
    <Page>
      <BackToList kind={kind} />
      <div className={styles.layout}>
        <Stack gap={2} className={styles.heading}>
          <h1>
            <bdi>{title}</bdi>
          </h1>
          <p>
            <bdi>{joinPlace(address, listing.city, listing.state, listing.country)}</bdi>
          </p>
        </Stack>
        <Panel className={styles.side} aria-label={label('action.manage')}>
          <p className={styles.lead}>{lead}</p>
          <Row>
            <StatusBadges listing={listing} />
          </Row>
          <ReviewNotice listing={listing} />
          {listing.edit_status && isPublic(listing) && (
            <Notice tone="neutral">{label('preview.edited')}</Notice>
          )}
          {!isPublic(listing) && <Notice tone="neutral">{label('preview.private')}</Notice>}
          <ListingActions kind={kind} listing={listing} />
        </Panel>
        <Stack className={styles.main}>
          <Stack>
            <Gallery photos={[...new Set(photos)].filter(Boolean)} seed={listing.id} />
            <OptionalSlot
              slot={ownListingPanels}
              props={{
                kind,
                listingId: listing.id,
                listingSlug: listing.slug_id,
                listingTitle: title,
                isPublic: isPublic(listing),
              }}
            />
          </Stack>
          <Panel title={label('field.description')}>
            <p className={styles.description} dir="auto">
              {listing.description}
            </p>
          </Panel>
          <TranslationPanels listing={listing} />
          {children}
          <Attachments listing={listing} />
          {latitude !== null && longitude !== null && (
            <MapOnRequest label={label('place.map')} pin={{ latitude, longitude }} />
          )}
        </Stack>
      </div>
    </Page>
  );
}
