import type { Language } from '../platform/languages.ts';
import type { WebSettings } from '../platform/settings.ts';

// The protocol between the shell and a remote's server bundle. Published bundles outlive shells,
// so fields may be added here but never changed or removed.

export interface PageLocation {
  /** Without the language prefix. */
  pathname: string;
  /** With its `?`, or empty. */
  search: string;
  hash: string;
}

export interface PageHead {
  title?: string;
  description?: string;
  /** An absolute address, for link previews. */
  image?: string;
  noIndex?: boolean;
}

export interface RenderRequest {
  /** The route's pattern, as in the manifest. */
  route: string;
  params: Record<string, string>;
  location: PageLocation;
  settings: WebSettings;
  language: Language;
  identifierPrefix: string;
}

export interface RenderResult {
  status: number;
  html: string;
  head: PageHead;
  /** The replies that the page was drawn from, for the browser to start with. */
  replies: { path: string; input: object; tags: string[]; reply: unknown }[];
}

export interface ApiResponse {
  status: number;
  body: unknown;
}

/** Reads from `/api/` as a visitor. `address` is the path and query below that prefix. */
export type ReadApi = (address: string) => Promise<ApiResponse>;

export interface ServerBundle {
  render(request: RenderRequest, readApi: ReadApi): Promise<RenderResult>;
}
