import type { Page } from '@playwright/test';
import { demoAccount, expect } from '../../harness/test.ts';
import { rowOf } from './post-property.ts';

/** Decides on one of an owner's listings as the operator. */
export async function review(site, path: string, id: number, decision: object = {}) {
  const admin = await demoAccount(site, 'admin');
  await admin.post(`admin/${path}/${id}/${'reason' in decision ? 'reject' : 'approve'}`, decision);
}

/** Chooses an action from a row's "Manage" dialog. */
export async function manage(page: Page, title: string, action: string, { confirm = false } = {}) {
  await rowOf(page, title).getByRole('button', { name: 'Manage' }).click();
  await page.getByRole('dialog', { name: title }).getByText(action, { exact: true }).click();
  if (confirm)
    await page.getByRole('dialog', { name: action }).getByRole('button', { name: action }).click();
  await expect(page.getByRole('dialog')).toHaveCount(0);
}

export const goToStep = (page: Page, name: string) =>
  page.getByRole('navigation', { name: 'Steps' }).getByRole('button', { name }).click();
