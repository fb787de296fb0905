// For a remote's own tests. It runs the real server rendering, so there is nothing to drift.
import type { RenderRequest, RenderResult } from '@terrace/contracts/core/rendering';
import type { PageModule } from './page/page-module.ts';
import { createRenderer } from './server.tsx';

interface Situation {
  /** What the API answers, by operation path. Any other call is not found. */
  replies?: Record<string, object>;
  params?: Record<string, string>;
  search?: string;
  /** The settings that the page reads, beyond a plain English site in dollars. */
  settings?: Partial<RenderRequest['settings']>;
}

const english = { id: 1, code: 'en', name: 'English', rtl: false };

const PLAIN_SITE = {
  company_name: 'Terrace',
  currency_code: 'USD',
  currency_symbol: '$',
  area_unit: 'm2',
  distance_option: 'km',
  default_language: 'en',
  languages: [english],
};

/** A page's status, head and HTML as a visitor would get them. */
export function renderPage(
  page: PageModule,
  { replies = {}, params = {}, search = '', settings }: Situation = {},
): Promise<RenderResult> {
  const request = {
    route: '/',
    params,
    location: { pathname: '/', search, hash: '' },
    settings: { ...PLAIN_SITE, ...settings },
    language: { ...english, file_name: {} },
    identifierPrefix: '',
  };
  return createRenderer({ '/': page })(request as RenderRequest, async (address) => {
    const reply = replies[address.replace(/\?.*/, '')];
    return reply
      ? { status: 200, body: reply }
      : { status: 404, body: { error: true, key: 'not_found' } };
  });
}
