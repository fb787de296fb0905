import { expect, test } from 'vitest';
import { createBoundedQueue } from './bounded-queue.ts';
import { Unavailable } from './unavailable.ts';

test('a full queue refuses at once, and takes more as its tasks end or fail', async () => {
  const queue = createBoundedQueue('tasks', { atOnce: 2, waiting: 1 });
  const running = [];
  const add = () =>
    queue(() => new Promise((resolve, reject) => running.push({ resolve, reject })));
  const [first, second] = [add(), add(), add()];
  await expect(add()).rejects.toBeInstanceOf(Unavailable);
  await expect.poll(() => running.length).toBe(2);

  running[0].resolve('done');
  running[1].reject(new Error('failed'));
  expect(await first).toBe('done');
  await expect(second).rejects.toThrow('failed');
  void add();
  void add();
  await expect(add()).rejects.toThrow('Too many tasks are waiting.');
  await expect.poll(() => running.length).toBe(4);
});
