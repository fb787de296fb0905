import type { InputOf, Operation, ReplyOf } from '@terrace/contracts/core/operation';
import type { WebSettings } from '@terrace/contracts/platform/settings';
import type { ComponentType } from 'react';
import { ApiError } from '../api/api-error.ts';

export interface LoaderContext {
  params: Record<string, string>;
  search: URLSearchParams;
  settings: WebSettings;
  /** Fills the cache that `useQuery` reads. `fresh` asks the server even if the reply is cached. */
  read: <Op extends Operation>(
    operation: Op,
    input: InputOf<Op>,
    options?: { fresh?: boolean },
  ) => Promise<ReplyOf<Op>>;
}

/** Fetches a page's data before it is shown, on the server and in the browser. */
export type PageLoader = (context: LoaderContext) => Promise<unknown>;

export interface PageModule {
  default: ComponentType;
  load?: PageLoader;
}

/**
 * Runs a page's loader and returns the page's HTTP status. A failed read does not stop the page,
 * which shows the failure in its own way; any other error is a fault in the remote.
 */
export async function runLoader(page: PageModule, context: LoaderContext): Promise<number> {
  try {
    await page.load?.(context);
    return 200;
  } catch (error) {
    if (!(error instanceof ApiError)) throw error;
    return error.status >= 400 ? error.status : 503;
  }
}
