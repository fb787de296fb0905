import type { Page } from '@playwright/test';

/**
 * Notes the scripts that a page gets, and returns a function that reads those so far.
 * Reading waits to be asked: a read begun by a late script would outlive the test and fail it.
 */
export function watchScripts(page: Page) {
  const urls: string[] = [];
  page.on('response', (response) => {
    if (new URL(response.url()).pathname.endsWith('.js')) urls.push(response.url());
  });
  return () =>
    Promise.all(
      urls.map(async (url) => {
        const response = await page.request.get(url, { failOnStatusCode: true });
        return { url, body: await response.body() };
      }),
    );
}
