import type { Page } from '@playwright/test';
import { expect } from '../../harness/test.ts';

/** From a property's page, signed in. It ends in the conversation, on /user/chat. */
export async function messageOwner(page: Page, text: string) {
  // A fill loads only once its place is near the screen.
  await page.locator('[data-slot="catalogue.property-contact"]').scrollIntoViewIfNeeded();
  await page.getByRole('button', { name: 'Message the owner' }).click();
  await page.getByRole('textbox', { name: 'Message' }).fill(text);
  await page.getByRole('button', { name: 'Send message' }).click();
  await expect(page.getByRole('log')).toContainText(text);
}
