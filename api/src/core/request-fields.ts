import { randomUUID } from 'node:crypto';
import { createWriteStream, openAsBlob } from 'node:fs';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { errorMessage } from '@terrace/infra/plain-error';
import { Refusal } from '@terrace/infra/refusal';
import type { FastifyRequest } from 'fastify';
import qs from 'qs';

export const REQUEST_LIMITS = {
  fields: 1000,
  depth: 4,
  bodyBytes: 1024 * 1024,
  files: 40,
  fileBytes: 100 * 1024 * 1024,
  uploadBytes: 500 * 1024 * 1024,
} as const;

export type Fields = Record<string, unknown>;

export const isFields = (value: unknown): value is Fields =>
  typeof value === 'object' && value !== null && !Array.isArray(value) && !(value instanceof File);

const tooLarge = (subject: string, bytes: number) =>
  new Refusal(413, 'too_large', `${subject} is larger than ${bytes / 2 ** 20} MB.`);

/** Turns `plans[0][title]=…` into nested values. */
function parseNested(encoded: string, revive = (value: string): unknown => value): Fields {
  try {
    return qs.parse(encoded, {
      depth: REQUEST_LIMITS.depth,
      strictDepth: true,
      parameterLimit: REQUEST_LIMITS.fields,
      arrayLimit: REQUEST_LIMITS.fields,
      throwOnLimitExceeded: true,
      decoder: (text, decode, charset, type) =>
        type === 'value' ? revive(decode(text, decode, charset)) : decode(text, decode, charset),
    });
  } catch {
    const { fields, depth } = REQUEST_LIMITS;
    const message = `A request can have ${fields} fields, nested at most ${depth} deep.`;
    throw new Refusal(400, 'too_complex', message);
  }
}

/** Writes each upload to a file in `folder`, so that a large one is never held in memory. */
async function readMultipart(request: FastifyRequest, folder: string): Promise<Fields> {
  const pairs = new URLSearchParams();
  const uploads = new Map<string, File>();
  let totalBytes = 0;

  for await (const part of request.parts()) {
    if (part.type === 'field') {
      if (part.valueTruncated) throw tooLarge(part.fieldname, REQUEST_LIMITS.bodyBytes);
      const value = typeof part.value === 'string' ? part.value : JSON.stringify(part.value);
      pairs.append(part.fieldname, value);
      totalBytes += value.length;
    } else {
      // A file goes through the nesting as a token that no client can guess.
      const token = randomUUID();
      await pipeline(part.file, createWriteStream(join(folder, token)));
      const name = (part.filename ?? '').replace(/\p{Cc}/gu, '');
      if (part.file.truncated) throw tooLarge(name, REQUEST_LIMITS.fileBytes);
      const content = await openAsBlob(join(folder, token));
      // This is how a browser sends a file input that was left empty.
      if (!name && content.size === 0) continue;
      uploads.set(token, new File([content], name));
      pairs.append(part.fieldname, token);
      totalBytes += content.size;
    }
    if (totalBytes > REQUEST_LIMITS.uploadBytes)
      throw tooLarge('The request', REQUEST_LIMITS.uploadBytes);
  }
  return parseNested(pairs.toString(), (value) => uploads.get(value) ?? value);
}

/** Refusals and limits have a status, and disk faults a system call. The rest is the parser's. */
function explainDamagedForm(error: unknown): never {
  if (!(error instanceof Error) || ['status', 'statusCode', 'syscall'].some((key) => key in error))
    throw error;
  throw new Refusal(400, 'bad_request', `The form data is damaged: ${errorMessage(error)}.`);
}

function readPlainBody({ body }: FastifyRequest): Fields {
  if (body === undefined) return {};
  if (body instanceof URLSearchParams) return parseNested(body.toString());
  if (isFields(body)) return body;
  throw new Refusal(400, 'bad_request', 'Send a JSON object, a URL-encoded form or form data.');
}

/** A request's query and path fields, around those of its body. An empty filter is no filter. */
export function addressFields(request: FastifyRequest, body: Fields = {}): Fields {
  const queryStart = request.url.indexOf('?');
  const query = queryStart < 0 ? {} : parseNested(request.url.slice(queryStart + 1));
  const filters = Object.entries(query).filter(([, value]) => value !== '');
  return {
    ...Object.fromEntries(filters),
    ...body,
    ...(isFields(request.params) && request.params),
  };
}

/** Runs `work` with all of a request's fields, whatever their encoding. Uploads last until it ends. */
export async function withFields<Result>(
  request: FastifyRequest,
  work: (fields: Fields) => Promise<Result>,
): Promise<Result> {
  if (!request.isMultipart()) return work(addressFields(request, readPlainBody(request)));

  const folder = await mkdtemp(join(tmpdir(), 'terrace-upload-'));
  try {
    const body = await readMultipart(request, folder).catch(explainDamagedForm);
    return await work(addressFields(request, body));
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
}
