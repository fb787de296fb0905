import { uploadFile } from '@terrace/contracts/listings/uploads';
import { sql } from 'kysely';
import { handleJob, implement } from '../../../core/feature.ts';
import { documentUrl } from '../../media/document-url.ts';
import { withMedia } from './take-media.ts';
import { removeUnusedFiles } from './unused-files.ts';

/** Several full drafts' worth. Beyond it, a person's oldest unused uploads make room. */
const UPLOADS_KEPT = 300;

export const uploadFileRoute = implement(uploadFile, async (call) => {
  const { db, user, input } = call;
  const { kind } = input;
  const { file, name } = await withMedia(call, [], async (take) => {
    const stored = await take(input.file, 'file', kind);
    await db
      .insertInto('uploads')
      .values({ ...stored, kind, owner_id: user.id })
      .execute();
    return stored;
  });

  const surplus = db
    .selectFrom('uploads')
    .select('file')
    .where('owner_id', '=', user.id)
    .orderBy('created_at', 'desc')
    .offset(UPLOADS_KEPT);
  const dropped = await db
    .deleteFrom('uploads')
    .where('file', 'in', surplus)
    .returning('file')
    .execute();
  await removeUnusedFiles(
    call,
    dropped.map((upload) => upload.file),
  );

  const url = kind === 'document' ? documentUrl(call.origin, file) : call.imageUrl(file);
  return { data: { url, name } };
});

export const removeAbandonedUploadsWorker = handleJob(
  { name: 'remove-abandoned-uploads', schedule: '43 3 * * *' },
  async (_data, services) => {
    const abandoned = await services.db
      .deleteFrom('uploads')
      .where('created_at', '<', sql<Date>`now() - interval '30 days'`)
      .returning('file')
      .execute();
    for (const { file } of abandoned) await removeUnusedFiles(services, [file]);
  },
);
