import { buffer } from 'node:stream/consumers';
import { PHOTO_MAX_BYTES } from '@terrace/contracts/rules/photos';
import type { JobRun } from '@terrace/infra/jobs';
import { Refusal } from '@terrace/infra/refusal';
import type { Services } from '../../../core/services.ts';
import { fileAt } from '../../listings/media/take-media.ts';
import { download, DownloadProblem, trustedOriginsOf } from '../fetching/download.ts';
import { FileProblem } from '../problems.ts';
import { asArchive } from '../reading/read-table.ts';
import { hasPart, openPart } from '../stored-files.ts';
import type { Import } from '../tables.ts';

const PHOTO_SECONDS = 30;

export const isAddress = (photo: string) => /^https?:\/\//i.test(photo);

const baseName = (path: string) => path.split(/[\\/]/).at(-1) ?? '';

/** Makes a function that stores the photo which a row names, or says why it cannot. */
export async function openPhotoSources(
  run: Import,
  { files, images, config, signal }: Services & JobRun,
) {
  const part = (await hasPart(files, run, 'photos')) ? 'photos' : 'listings';
  const archive = [...((await asArchive(openPart(files, run, part))) ?? [])];
  const rules = {
    maxBytes: PHOTO_MAX_BYTES,
    seconds: PHOTO_SECONDS,
    trustedOrigins: trustedOriginsOf(config),
    signal,
  };

  function unpack(photo: string) {
    const path = photo.toLowerCase().replaceAll('\\', '/');
    const exact = archive.filter(([name]) => `/${name}`.endsWith(`/${path}`));
    const [found, another] =
      exact.length > 0 ? exact : archive.filter(([name]) => baseName(name) === baseName(path));
    if (!found)
      throw new DownloadProblem(
        archive.length > 0 ? 'is not in the ZIP' : 'is not an address, and no ZIP was given',
      );
    if (another) throw new DownloadProblem('is in several folders of the ZIP. Name its folder too');
    if (found[1].size > PHOTO_MAX_BYTES)
      throw new DownloadProblem(`is larger than ${PHOTO_MAX_BYTES / 2 ** 20} MB`);
    return found[1].open();
  }

  async function store(photo: string) {
    // A picture of this site's is copied, so that deleting either listing leaves the other whole.
    const own = /^[0-9a-f]{24}$/.exec(fileAt(photo) ?? '')?.[0];
    const stored = own && (await images.read(own));
    if (stored) return images.save(stored);
    const bytes = await buffer(isAddress(photo) ? download(photo, rules) : unpack(photo));
    return images.withUploads((upload) => upload(new File([new Uint8Array(bytes)], ''), 'photos'));
  }

  return async (photo: string): Promise<{ photo: string; image?: string; problem?: string }> => {
    try {
      return { photo, image: await store(photo) };
    } catch (error) {
      if (error instanceof DownloadProblem)
        return { photo, problem: `The photo ${error.message}.` };
      if (error instanceof Refusal || error instanceof FileProblem)
        return { photo, problem: error.message };
      throw error;
    }
  };
}
