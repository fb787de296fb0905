import type { Page } from '@playwright/test';
import { expect, photo } from '../../harness/test.ts';

export const field = (page: Page, name: string) => page.getByLabel(name, { exact: true });

export async function continueTo(page: Page, step: string) {
  await page.getByRole('button', { name: 'Continue' }).click();
  await expect(page.getByRole('heading', { name: step, exact: true })).toBeVisible();
}

export async function fillPlace(page: Page, city: string) {
  await field(page, 'City').fill(city);
  await field(page, 'State or region').fill('Washington');
  await field(page, 'Country').fill('United States');
}

export async function addPhoto(page: Page, name = 'photo.jpg') {
  await field(page, 'Photos').setInputFiles(await photo(name));
  await expect(page.getByRole('img', { name })).toBeVisible();
}

export const rowOf = (page: Page, title: string) =>
  page.getByRole('listitem').filter({ hasText: title });

/** From the open form: lists a house for sale with one photo, and waits until it shows as pending. */
export async function postProperty(
  page: Page,
  listing: { title: string; city: string; price: number | string },
) {
  await page.getByRole('radio', { name: 'House', exact: true }).check();
  await field(page, 'Bedrooms').fill('3');
  await continueTo(page, 'Details');
  await field(page, 'Title').fill(listing.title);
  await field(page, 'Description').fill('Three bedrooms, a sunny kitchen and a quiet garden.');
  await field(page, 'Price').fill(String(listing.price));
  await continueTo(page, 'Location');
  await fillPlace(page, listing.city);
  await continueTo(page, 'Nearby');
  await continueTo(page, 'Media');
  await addPhoto(page);
  await continueTo(page, 'Search engines');
  await page.getByRole('button', { name: 'Submit listing' }).click();
  await expect(rowOf(page, listing.title)).toContainText('Pending review');
}
