import { renderPage } from '@terrace/sdk/testing';
import { expect, test } from 'vitest';
import * as page from './welcome-page.tsx';

const listing = (...data) => ({ replies: { 'get-property-list': { data, total: data.length } } });

test('the page links to each property, with its price', async () => {
  const cottage = { slug_id: 'cottage', title: 'Stone cottage', price: 250000 };
  const { html, head } = await renderPage(page, listing(cottage));
  expect(head.title).toBe('Starter');
  expect(html).toContain('<a href="/properties-details/cottage">Stone cottage</a>');
  expect(html).toContain('$250,000');
});

test('the page says so when nothing is listed', async () => {
  expect((await renderPage(page, listing())).html).toContain('Nothing is listed yet');
});
