import { z } from 'zod';
import { isFileKey } from '../files/file-key.ts';

const needed = z.string('must be set to keep files in S3');

export const s3Variables = z
  .object({
    S3_BUCKET: needed,
    S3_ACCESS_KEY_ID: needed,
    S3_SECRET_ACCESS_KEY: needed,
    S3_ENDPOINT: z
      .url({ protocol: /^https?$/, error: 'must be an http:// or https:// address' })
      .optional(),
    S3_REGION: z.string().default('us-east-1'),
    S3_PREFIX: z
      .string()
      .transform((prefix) => prefix.replace(/\/$/, ''))
      .refine(isFileKey, 'must be a path such as sites/homes')
      .optional(),
  })
  .transform((env) => ({
    bucket: env.S3_BUCKET,
    prefix: env.S3_PREFIX ? `${env.S3_PREFIX}/` : '',
    endpoint: env.S3_ENDPOINT,
    region: env.S3_REGION,
    credentials: { accessKeyId: env.S3_ACCESS_KEY_ID, secretAccessKey: env.S3_SECRET_ACCESS_KEY },
  }));

export type S3Config = z.output<typeof s3Variables>;
