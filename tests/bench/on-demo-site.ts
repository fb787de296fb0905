import { startSite, type TestSite } from '../harness/site.ts';

/** Gives a benchmark a fresh demo site on the embedded database. */
export const onDemoSite =
  <Result>(benchmark: (site: TestSite) => Promise<Result>) =>
  async () => {
    const site = await startSite();
    return benchmark(site).finally(() => site.close());
  };
