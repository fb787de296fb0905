import { expect, test } from 'vitest';
import { withChanges, withMessage, withOlder } from './history.ts';

const messages = (...ids) => ids.map((id) => ({ id, revision: id, message: 'Hello' }));
const history = { revision: 5, messages: messages(5, 4, 3), hasOlder: true, readUpToId: 0 };
const changes = (fields) => ({ messages: [], deleted_ids: [], cleared_up_to_id: 0, ...fields });

test('a message joins once, and never across a gap', () => {
  const joined = withMessage(history, messages(6)[0]);
  expect(withMessage(joined, messages(6)[0]).messages).toEqual(messages(6, 5, 4, 3));
  expect(withMessage(history, messages(7)[0])).toBeUndefined();
});

test('the reply to retrying a message that has been deleted adds no empty one', () => {
  expect(withMessage(history, { id: 4, revision: 6, message: '' })).toBeUndefined();
});

test('changes add and remove messages, and keep the older ones', () => {
  expect(withChanges(history, changes({ messages: messages(7), deleted_ids: [3] }))).toMatchObject({
    messages: messages(7, 5, 4),
    hasOlder: true,
  });
});

test('a deleted conversation and a fresh start both drop the past', () => {
  const cleared = withChanges(history, changes({ cleared_up_to_id: 5 }));
  expect(cleared).toMatchObject({ messages: [], hasOlder: false });
  const fresh = withChanges(history, changes({ is_fresh_start: true, messages: messages(99) }));
  expect(fresh.messages).toEqual(messages(99));
});

test('older pages go at the end until there are no more', () => {
  expect(withOlder(history, messages(2), 2).hasOlder).toBe(true);
  expect(withOlder(history, messages(2, 1), 2)).toMatchObject({
    messages: messages(5, 4, 3, 2, 1),
    hasOlder: false,
  });
});
