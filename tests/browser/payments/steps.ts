import type { Page } from '@playwright/test';
import { expect } from '../../harness/test.ts';

/** From /subscription-plan, signed in. It ends there, or on the page that `?next=` names. */
export async function takeFreePackage(page: Page) {
  await page.getByRole('button', { name: 'Start for free' }).click();
  await expect(page.getByText('Your Free package is now active.')).toBeVisible();
}
