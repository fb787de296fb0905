import type { Operation } from '@terrace/contracts/core/operation';
import type { ContentSource } from '@terrace/contracts/platform/settings';
import type { Config } from '@terrace/infra/config';
import type { Job, JobRun } from '@terrace/infra/jobs';
import type { FastifyInstance } from 'fastify';
import type { z } from 'zod';
import type { User } from '../features/accounts/tables.ts';
import type { Conversion } from '../features/settings/currency/conversion.ts';
import type { Settings } from '../features/settings/settings-store.ts';
import type { Database } from './database.ts';
import type { Services } from './services.ts';

/** What any handler knows about its request. */
export interface RequestContext extends Services {
  features: readonly Feature[];
  settings: Settings;
  /** Where this site is, for absolute addresses. */
  origin: string;
  /** The absolute address of a stored image, or `""` for none. */
  imageUrl: (image: string | null) => string;
}

export type Call<Op extends Operation> = RequestContext & {
  input: z.output<Op['input']>;
} & (Op['access'] extends 'public'
    ? { user: User | undefined; sessionId: number | undefined }
    : { user: User; sessionId: number });

type Result<Op extends Operation> = z.input<Op['reply']> & { message?: string };

export interface Route {
  operation: Operation;
  handle(call: never): Promise<{ message?: string }>;
}

/** Gives an operation its handler. Access and input have been checked by the time it runs. */
export const implement = <Op extends Operation>(
  operation: Op,
  handle: (call: Call<Op>) => Promise<Result<Op>>,
): Route => ({ operation, handle });

export type Worker = (services: Services) => Promise<void>;

export const handleJob =
  <Data extends object>(
    job: Job<Data>,
    handler: (data: Data, context: Services & JobRun) => Promise<void>,
  ): Worker =>
  (services) =>
    services.jobs.work(job, (data, run) => handler(data, { ...services, ...run }));

export interface Feature {
  name: string;
  routes: Route[];
  workers?: Worker[];
  /** For the few endpoints below `/api/` that do not answer with JSON, such as files. */
  registerRaw?(server: FastifyInstance, services: Services): void;
  /** For addresses that must be at the site's root, such as `/robots.txt`. */
  registerRoot?(server: FastifyInstance, services: Services): void;
  /** Runs at start. Throws a `PlainError` if the feature's environment variables are wrong. */
  checkConfig?(config: Config): void;
  /** The outside origins that this feature's screens load from, as the site is set up now. */
  contentSources?(context: RequestContext): ContentSource[];
  /** Converts the amounts that it keeps in the site's currency, as that currency changes. */
  convertPrices?(transaction: Database, conversion: Conversion): Promise<void>;
}
