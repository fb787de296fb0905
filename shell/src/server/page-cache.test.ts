import { expect, test } from 'vitest';
import { createPageCache } from './page-cache.ts';

const showing =
  (html, status = 200) =>
  async () => ({ status, html, headers: {}, isCacheable: status === 200 });
const overloaded = () => Promise.reject(new Error('Too many pages are waiting.'));

/** Each visit finds the fresh pages gone. */
function visitor() {
  const cache = createPageCache();
  return async (key, render) => {
    cache.clear();
    return String((await cache.get(key, render)).file.bytes);
  };
}

test('a popular page is served from its last copy when it cannot be rendered', async () => {
  const visit = visitor();
  for (const html of ['first', 'second', 'third'])
    expect(await visit('/', showing(html))).toBe(html);
  expect(await visit('/', overloaded)).toBe('third');
});

test('pages that are asked for once have no copy, and push out none', async () => {
  const visit = visitor();
  await visit('/', showing('home'));
  await visit('/', showing('home'));
  for (let page = 0; page < 20; page++) await visit(`/${page}`, showing('x'.repeat(2 ** 20)));
  expect(await visit('/', overloaded)).toBe('home');
  await expect(visit('/19', overloaded)).rejects.toThrow('Too many');
});

test('a page that was seen to be gone does not come back under overload', async () => {
  const visit = visitor();
  await visit('/villa', showing('villa'));
  await visit('/villa', showing('villa'));
  await visit('/villa', showing('gone', 404));
  await expect(visit('/villa', overloaded)).rejects.toThrow('Too many');
});

test('a page is rendered as a popular one from its second visit, also after a flood of others', async () => {
  const visit = visitor();
  const popularity = (isPopular) => showing(String(isPopular))();
  expect([await visit('/', popularity), await visit('/', popularity)]).toEqual(['false', 'true']);
  for (let page = 0; page < 20; page++) await visit(`/${page}`.padEnd(1e5, 'x'), popularity);
  expect(await visit('/', popularity)).toBe('true');
});

test('a page is kept from its second visit', async () => {
  const cache = createPageCache();
  const shown = [];
  for (const html of ['first', 'second', 'third'])
    shown.push(String((await cache.get('/', showing(html))).file.bytes));
  expect(shown).toEqual(['first', 'second', 'second']);
});
