import { createHash, randomUUID } from 'node:crypto';
import type { ImportChoices, ImportOrigin } from '@terrace/contracts/imports/imports';
import { jsonb } from '@terrace/infra/database/json';
import { fieldRefusal } from '@terrace/infra/refusal';
import type { Services } from '../../core/services.ts';
import type { Settings } from '../settings/settings-store.ts';
import { sealAddress } from './feeds/feed-address.ts';
import { feedName } from './feeds/fetch-feed.ts';
import type { ImportOptions } from './mapping/options.ts';
import { isArchive } from './reading/read-table.ts';
import { importJob } from './running/jobs.ts';
import { importsKeyOf, openUpload, partKey } from './stored-files.ts';
import type { Import } from './tables.ts';

export const optionsFor = (
  settings: Settings,
  { currency, rate, photos, mapping }: ImportChoices,
): ImportOptions => ({
  siteCurrency: settings.currency_code,
  siteAreaUnit: settings.area_unit,
  siteLanguage: settings.default_language,
  currency,
  rate,
  photos,
  mapping,
});

/** Two addresses that differ only in their query are different feeds. */
const feedSource = (url: string) =>
  `${feedName(url).slice(0, 90)} ${createHash('sha256').update(url).digest('hex').slice(0, 6)}`;

async function checkOrigin({ file, url, photo_archive: photos }: ImportOrigin) {
  if (!file === !url)
    throw fieldRefusal('file', 'required', 'Give a file or the address of a feed, but not both.');
  if (photos && !(photos.size > 0 && (await isArchive(openUpload(photos))))) {
    throw fieldRefusal('photo_archive', 'not_a_zip', `${photos.name} is not a ZIP file.`);
  }
}

/** Stores an import's files and queues its run. A feed is fetched by the run itself. */
export async function queueImport(
  { db, files, jobs, settingsStore, vault }: Services,
  kind: Pick<Import, 'owner_id' | 'by_operator' | 'is_dry_run'>,
  input: ImportOrigin & ImportChoices,
): Promise<Import> {
  await checkOrigin(input);
  const { file, url, token, photo_archive: photos } = input;
  const options = optionsFor(await settingsStore.read(), input);
  const folder = { file_key: `${importsKeyOf(kind.owner_id)}/${randomUUID()}` };
  try {
    if (file) await files.put(partKey(folder, 'listings'), openUpload(file)());
    if (photos) await files.put(partKey(folder, 'photos'), openUpload(photos)());
    return await db.transaction().execute(async (transaction) => {
      const queued = await transaction
        .insertInto('imports')
        .values({
          ...kind,
          ...folder,
          source: input.source ?? (url ? feedSource(url) : 'default'),
          file_name: url ? feedName(url) : (file?.name ?? ''),
          address: url ? jsonb(sealAddress(vault, { url, token })) : null,
          options: jsonb(options),
        })
        .returningAll()
        .executeTakeFirstOrThrow();
      await jobs.enqueue(importJob, { importId: queued.id }, transaction);
      return queued;
    });
  } catch (error) {
    await files.remove(folder.file_key);
    throw error;
  }
}
