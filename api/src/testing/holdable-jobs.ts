import type { Jobs } from '@terrace/infra/jobs';

/** The real queue, whose jobs a test can keep from starting while it compares rows over time. */
export function holdable(queue: Jobs) {
  let released = Promise.resolve();
  let release: (() => void) | undefined;

  const jobs: Jobs = {
    ...queue,
    work: (job, handler) =>
      queue.work(job, async (data, run) => {
        await released;
        await handler(data, run);
      }),
  };

  function holdJobs() {
    released = new Promise((resolve) => (release = resolve));
  }
  return { jobs, holdJobs, releaseJobs: () => release?.() };
}
