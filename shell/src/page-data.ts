import type { LiveRemote, Release } from '@terrace/contracts/core/release';
import type { PageHead, PageLocation, PageRead } from '@terrace/contracts/core/rendering';
import type { Language } from '@terrace/contracts/platform/languages';
import type { WebSettings } from '@terrace/contracts/platform/settings';

export const PAGE_DATA_ID = 'terrace-page';

export const remoteLabelsPath = (language: string, remote: string) =>
  `/_terrace/labels/${language}/${remote}`;

/** The JSON block from which the browser takes a page over. It holds nothing private. */
export interface PageData extends Omit<Release, 'remotes' | 'fallbacks'> {
  remotes: LiveRemote[];
  fallbacks: LiveRemote[];
  settings: WebSettings;
  language: Language;
  /** The remotes that have labels which `language` leaves out. */
  labelsToCome: string[];
  location: PageLocation;
  /** `rendered`: the remote's HTML is in the page. `empty`: the browser has to draw it. */
  content: 'rendered' | 'empty' | 'not-found' | 'closed';
  reads: PageRead[];
}

export interface DocumentInput {
  origin: string;
  data: PageData;
  head: PageHead;
  /** The remote that owns the page, with its HTML if it was rendered. */
  page?: { remote: LiveRemote; html: string; scripts: LiveRemote['styles'] };
  shell: {
    starter: string | undefined;
    scripts: string[];
    styles: string[];
    font: string | undefined;
  };
}

/** What the shell's server bundle exports. */
export interface FrameBundle {
  renderDocument(input: DocumentInput): string;
}

/** Keeps `useId` values apart, since the frame and the page are separate React roots. */
export const identifierPrefix = (remoteName: string) => `${remoteName}-`;
