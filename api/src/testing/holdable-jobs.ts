import type { Jobs } from '@terrace/infra/jobs';

/** The real queue, whose jobs a test can hold back while nothing else may change the database. */
export function holdable(queue: Jobs) {
  const holds = new Set<Promise<void>>();
  const running = new Set<Promise<void>>();

  const jobs: Jobs = {
    ...queue,
    work: (job, handler) =>
      queue.work(job, async (data, run) => {
        while (holds.size > 0) await Promise.all(holds);
        const handling = handler(data, run);
        running.add(handling);
        await handling.finally(() => running.delete(handling));
      }),
  };

  /** Waits for the jobs under way. No other starts until the function that it returns is called. */
  async function holdJobs() {
    let release: () => void;
    const hold = new Promise<void>((resolve) => (release = resolve));
    holds.add(hold);
    await Promise.allSettled(running);
    return () => {
      holds.delete(hold);
      release();
    };
  }
  return { jobs, holdJobs };
}
