import pLimit from 'p-limit';
import { Unavailable } from './unavailable.ts';

interface Limits {
  atOnce: number;
  waiting: number;
}

/** Runs a few tasks at once. When too many wait, it refuses more, rather than answer them too late. */
export function createBoundedQueue(subject: string, { atOnce, waiting }: Limits) {
  const limit = pLimit(atOnce);
  let admitted = 0;
  return async <Result>(task: () => Promise<Result>): Promise<Result> => {
    if (admitted >= atOnce + waiting) throw new Unavailable(`Too many ${subject} are waiting.`);
    admitted++;
    return limit(task).finally(() => admitted--);
  };
}
