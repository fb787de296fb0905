import { IMPORT_MAX_BYTES } from '@terrace/contracts/rules/imports';
import type { Config } from '@terrace/infra/config';
import { download, DownloadProblem, trustedOriginsOf } from '../fetching/download.ts';
import { FileProblem } from '../problems.ts';
import type { FeedAddress } from '../tables.ts';

const FEED_SECONDS = 600;
const MAX_PAGES = 2500;
/** OData puts the link to the next page before or after the listings, never among them. */
const EDGE_BYTES = 16 * 1024;
const NEXT_LINK = /"@(?:odata\.)?nextLink"\s*:\s*("(?:[^"\\]|\\.)*")/;

/** What a feed is called on screen. Its query and password may be secrets. */
export const feedName = (url: string) => new URL(url).host + new URL(url).pathname;

function nextPage(edges: string, page: string) {
  const link = edges.trimStart().startsWith('{') && NEXT_LINK.exec(edges)?.[1];
  try {
    return link ? new URL(String(JSON.parse(link)), page).href : undefined;
  } catch {
    throw new DownloadProblem('links to a next page that is not an address');
  }
}

/** All of a feed, following a RESO reply's pages, since a part would withdraw the rest. */
export async function* fetchFeed(
  { url, token }: FeedAddress,
  config: Config,
  shutdown: AbortSignal,
) {
  const deadline = AbortSignal.timeout(FEED_SECONDS * 1000);
  const rules = {
    maxBytes: IMPORT_MAX_BYTES,
    seconds: FEED_SECONDS,
    trustedOrigins: trustedOriginsOf(config),
    bearer: token ? { origin: new URL(url).origin, token } : undefined,
    signal: shutdown,
  };
  let page: string | undefined = url;
  let bytes = 0;
  try {
    for (let count = 1; page; count++) {
      if (count > MAX_PAGES || deadline.aborted)
        throw new DownloadProblem('has too many pages to fetch in time');
      let [head, tail] = ['', ''];
      for await (const chunk of download(page, rules)) {
        bytes += chunk.length;
        if (bytes > IMPORT_MAX_BYTES)
          throw new DownloadProblem(`is larger than ${IMPORT_MAX_BYTES / 2 ** 20} MB`);
        if (head.length < EDGE_BYTES) head += chunk.toString();
        tail = (tail + chunk.toString()).slice(-EDGE_BYTES);
        yield chunk;
      }
      if (count > 1 && !/"value"\s*:\s*\[/.test(head))
        throw new DownloadProblem(`has no listings on page ${count}`);
      page = nextPage(`${head}\n${tail}`, page);
    }
  } catch (error) {
    throw error instanceof DownloadProblem ? new FileProblem(`The feed ${error.message}.`) : error;
  }
}
