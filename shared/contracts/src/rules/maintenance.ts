import { SIGN_IN_PATH } from './routes.ts';

/** What `Retry-After` says while the site is closed. */
export const MAINTENANCE_RETRY_SECONDS = 600;

const OPEN_PATHS = [SIGN_IN_PATH, '/forgot-password'];

/** Whether maintenance hides a page from all but staff. The ways in for staff stay open. */
export const isClosedPage = (
  site: { maintenance_mode: boolean },
  pathname: string,
  access: string | undefined,
) => site.maintenance_mode && access !== 'staff' && !OPEN_PATHS.includes(pathname);
