import { createHmac, randomBytes } from 'node:crypto';
import { resolve } from 'node:path';
import { PASSWORD_MIN_LENGTH } from '@terrace/contracts/rules/accounts';
import { z } from 'zod';
import { s3Variables } from './config/s3-config.ts';
import { PlainError } from './plain-error.ts';

const oneOf = <const Values extends [string, ...string[]]>(values: Values) =>
  z.enum(values, `must be one of ${values.join(', ')}`);

const wholeNumber = (min: number, max: number) => {
  const expected = `must be a whole number from ${min} to ${max}`;
  return z.coerce.number(expected).int(expected).min(min, expected).max(max, expected);
};

export const originVariable = z
  .url({ protocol: /^https?$/, error: 'must be an address such as https://homes.example' })
  .transform((address) => new URL(address).origin);

const commaList = z.string().transform((list) =>
  list
    .split(',')
    .map((item) => item.trim().toLowerCase())
    .filter(Boolean),
);

const SECRET_MIN_LENGTH = 32;

/** It protects nothing, which suits a demo: its data opens on any machine. */
const DEMO_SECRET = 'the demo has no secrets to keep';

const isStrong = (secret: string) =>
  secret.length >= SECRET_MIN_LENGTH && new Set(secret).size >= 12;

/** Newest first. */
const secretList = z
  .string()
  .transform((list) => list.split(',').map((secret) => secret.trim()))
  .refine(
    (secrets) => secrets.every(isStrong),
    `must have at least ${SECRET_MIN_LENGTH} random characters; make one with "openssl rand -base64 32"`,
  );

const environment = z.object({
  PORT: wholeNumber(0, 65_535).default(3000),
  HOST: z.string().default('127.0.0.1'),
  LOG_LEVEL: oneOf(['debug', 'info', 'warn', 'error', 'silent']).optional(),
  DATABASE_URL: z
    .url({ protocol: /^postgres(ql)?$/, error: 'must be a postgres:// address' })
    .optional(),
  DATABASE_POOL_SIZE: wholeNumber(1, 500).default(10),
  DATABASE_TIMEOUT_SECONDS: wholeNumber(0, 3600).default(30),
  METRICS_PORT: wholeNumber(1, 65_535).optional(),
  METRICS_HOST: z.string().default('127.0.0.1'),
  SMTP_URL: z
    .url({ protocol: /^smtps?$/, error: 'must be an smtp:// or smtps:// address' })
    .optional(),
  MAIL_FROM: z.string().includes('@', 'must contain an email address').optional(),
  TERRACE_MODE: oneOf(['demo', 'live']).default('demo'),
  TERRACE_DATA: z.string().default('.data'),
  TERRACE_DEMO_PASSWORD: z
    .string()
    .min(PASSWORD_MIN_LENGTH, `must have at least ${PASSWORD_MIN_LENGTH} characters`)
    .optional(),
  TERRACE_SECRET: secretList.optional(),
  TERRACE_PUBLIC_URL: originVariable.optional(),
  TERRACE_ASSET_URL: originVariable.optional(),
  TERRACE_HOSTS: commaList.default([]),
  TERRACE_PROXY_HOPS: wholeNumber(0, 10).default(0),
  TERRACE_RATE_LIMIT: wholeNumber(0, 100_000_000).default(6000),
  TERRACE_MAX_REQUESTS: wholeNumber(1, 100_000).default(256),
  TERRACE_DRAIN_SECONDS: wholeNumber(0, 300).default(0),
  TERRACE_RENDERERS: wholeNumber(1, 64).default(6),
});

export type Config = ReturnType<typeof readConfig>;

type Variables = Record<string, string | undefined>;

/**
 * Checks environment variables against a schema whose messages begin "must". An empty variable
 * counts as unset. Errors never repeat a value, which may be a secret.
 */
export function parseVariables<Schema extends z.ZodType>(schema: Schema, variables: Variables) {
  const given = Object.entries(variables).filter(([, value]) => value?.trim());
  const parsed = schema.safeParse(Object.fromEntries(given));
  if (!parsed.success) {
    const problems = parsed.error.issues.map(({ path, message }) => `${path.join('')} ${message}`);
    throw new PlainError(`${[...new Set(problems)].join('; ')}.`);
  }

  return parsed.data;
}

export function readConfig(variables: Variables = process.env) {
  const env = parseVariables(environment, variables);
  if (env.TERRACE_MODE === 'live') {
    const missing = (
      ['TERRACE_PUBLIC_URL', 'SMTP_URL', 'MAIL_FROM', 'TERRACE_SECRET'] as const
    ).filter((name) => !env[name]);
    if (missing.length > 0) throw new PlainError(`TERRACE_MODE=live needs ${missing.join(', ')}.`);
    if (variables.NODE_TLS_REJECT_UNAUTHORIZED === '0') {
      throw new PlainError(
        'NODE_TLS_REJECT_UNAUTHORIZED=0 trusts any certificate, and TERRACE_MODE=live refuses it. Use NODE_EXTRA_CA_CERTS.',
      );
    }
  }

  const [newestSecret = DEMO_SECRET, ...olderSecrets] = env.TERRACE_SECRET ?? [];
  const usesS3 = Object.keys(s3Variables.in.shape).some((name) => variables[name]?.trim());

  return {
    mode: env.TERRACE_MODE,
    port: env.PORT,
    host: env.HOST,
    // The demo's terminal is for its address and accounts, not for a line per request.
    logLevel: env.LOG_LEVEL ?? (env.TERRACE_MODE === 'demo' ? 'warn' : 'info'),
    dataFolder: resolve(env.TERRACE_DATA),
    databaseUrl: env.DATABASE_URL,
    databasePoolSize: env.DATABASE_POOL_SIZE,
    databaseTimeoutMs: env.DATABASE_TIMEOUT_SECONDS * 1000,
    s3: usesS3 ? parseVariables(s3Variables, variables) : undefined,
    metricsPort: env.METRICS_PORT,
    metricsHost: env.METRICS_HOST,
    smtpUrl: env.SMTP_URL,
    mailFrom: env.MAIL_FROM ?? 'Terrace <no-reply@terrace.test>',
    demoPassword: env.TERRACE_DEMO_PASSWORD,
    secrets: [newestSecret, ...olderSecrets] as const,
    hasOwnSecret: env.TERRACE_SECRET !== undefined,
    // Anybody knows the demo's secret, so without one of its own the key is this process's alone.
    pageServerKey: createHmac('sha256', env.TERRACE_SECRET?.[0] ?? randomBytes(32))
      .update('page server')
      .digest('hex'),
    publicUrl: env.TERRACE_PUBLIC_URL,
    assetUrl: env.TERRACE_ASSET_URL,
    extraHosts: env.TERRACE_HOSTS,
    proxyHops: env.TERRACE_PROXY_HOPS,
    rateLimit: env.TERRACE_RATE_LIMIT,
    maxRequests: env.TERRACE_MAX_REQUESTS,
    drainMs: env.TERRACE_DRAIN_SECONDS * 1000,
    renderers: env.TERRACE_RENDERERS,
    /** For the parts that have variables of their own, to read with `parseVariables`. */
    variables,
  };
}
