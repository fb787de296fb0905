import type { Page } from '@playwright/test';
import { expect, photo } from '../../harness/test.ts';

/** From /subscription-plan, signed in. It ends there, or on the page that `?next=` names. */
export async function takeFreePackage(page: Page) {
  await page.getByRole('button', { name: 'Start for free' }).click();
  await expect(page.getByText('Your Free package is now active.')).toBeVisible();
}

/** From /subscription-plan, signed in. */
export async function beginCheckout(page: Page, packageName: string, method: string) {
  await page.getByRole('button', { name: `Choose ${packageName}` }).click();
  await page.getByRole('radio', { name: method }).check();
  await page.getByRole('button', { name: 'Continue' }).click();
}

export async function sendBankReceipt(page: Page) {
  await page.getByLabel('Bank receipt').setInputFiles(await photo('receipt.jpg'));
  await page.getByRole('button', { name: 'Send receipt' }).click();
  await expect(page.getByText('We are checking your receipt')).toBeInViewport();
  await expect(page.getByRole('heading', { level: 1 })).toBeFocused();
}

/** From /subscription-plan, signed in, until the receipt waits for staff. */
export async function payByTransfer(page: Page, packageName: string) {
  await beginCheckout(page, packageName, 'Bank transfer');
  await sendBankReceipt(page);
}
