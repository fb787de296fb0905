import { z } from 'zod';
import { mediaAddress } from '../core/fields.ts';
import { defineOperation } from '../core/operation.ts';
import { UPLOAD_KINDS } from '../rules/photos.ts';

export const uploadFile = defineOperation({
  method: 'POST',
  path: 'uploads',
  summary: "Send one file ahead of a listing's form, which then gives its address in its place",
  rateLimit: 240,
  input: { file: z.file(), kind: z.enum(UPLOAD_KINDS).default('photo') },
  reply: { data: z.object({ url: mediaAddress, name: z.string() }) },
});
