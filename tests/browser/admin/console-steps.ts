import type { Page } from '@playwright/test';
import { expect } from '../../harness/test.ts';

export const press = (within: Pick<Page, 'getByRole'>, name: string) =>
  within.getByRole('button', { name, exact: true }).click();

/** By the console's own navigation, whose links may end in a count. */
export async function goTo(page: Page, name: string) {
  await page
    .getByRole('navigation', { name: 'Console' })
    .getByRole('link', { name: new RegExp(`^${name}( ?\\d+ waiting)?$`) })
    .click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText(name);
}

export async function confirm(page: Page, button: string) {
  await press(page.getByRole('dialog'), button);
  await expect(page.getByRole('dialog')).toBeHidden();
}

/** Makes a decision that asks for a reason, on the open item or on the selection. */
export async function decideWithReason(page: Page, decision: string, reason: string) {
  await press(page, decision);
  await page.getByRole('dialog').getByLabel('Reason').fill(reason);
  await confirm(page, decision);
}
