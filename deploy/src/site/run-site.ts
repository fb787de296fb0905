import { DRAIN_LIMIT_MS } from '@terrace/infra/http/traffic';
import { JOBS_STOP_LIMIT_MS } from '@terrace/infra/jobs';
import { type Site, type SiteOptions, startSite } from './start-site.ts';

const SHUTDOWN_LIMIT_MS = DRAIN_LIMIT_MS + JOBS_STOP_LIMIT_MS + 2000;

function welcome({ url, demo }: Site): string {
  const lines = ['', `Terrace is running at ${url}`];
  if (demo) {
    lines.push(
      '',
      `Demo accounts, all with the password ${demo.password}`,
      `  ${demo.emails.admin}  the operator`,
      `  ${demo.emails.agent}  a verified agent with an unlimited package`,
      `  ${demo.emails.buyer}  a buyer with no package`,
      '',
      `Mail, such as the code for a new account, appears at ${url}/outbox`,
    );
  }
  return lines.join('\n');
}

/** Starts the site, says where it is, and stops it cleanly on Ctrl+C or SIGTERM. */
export async function runSite(options: SiteOptions): Promise<Site> {
  const site = await startSite(options);
  let isStopping = false;
  function stop() {
    // npm passes on a signal that the terminal has already delivered, so one often comes twice.
    if (isStopping) return;
    isStopping = true;
    site.log.info('shutting down');
    setTimeout(() => process.exit(1), options.config.drainMs + SHUTDOWN_LIMIT_MS).unref();
    site.close().then(
      () => process.exit(),
      (error: unknown) => {
        site.log.error({ err: error }, 'shutdown failed');
        process.exit(1);
      },
    );
  }
  process.on('SIGINT', stop).on('SIGTERM', stop);
  // pg-boss records how a job ended without waiting, which fails unheard while the database is down.
  process.on('unhandledRejection', (error) =>
    site.log.error({ err: error }, 'background work failed'),
  );
  options.announce(welcome(site));
  return site;
}
