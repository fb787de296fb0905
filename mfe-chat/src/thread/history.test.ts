import { expect, test } from 'vitest';
import { withLatest, withOlder } from './history.ts';

const messages = (...ids) => ids.map((id) => ({ id }));

test('new messages push none of the older ones out', () => {
  expect(withLatest(messages(5, 4, 2, 1), messages(9, 7, 5))).toEqual(messages(9, 7, 5, 4, 2, 1));
});

test('a history never hides a gap', () => {
  expect(withLatest(messages(2, 1), messages(9, 8))).toEqual(messages(9, 8));
  expect(withOlder(messages(9, 8), 2, messages(1))).toEqual(messages(9, 8));
});

test('an older page joins once', () => {
  const joined = withOlder(messages(4, 3), 3, messages(2, 1));
  expect(withOlder(joined, 3, messages(2, 1))).toEqual(messages(4, 3, 2, 1));
});
