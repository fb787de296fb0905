import { sql } from 'kysely';
import type { Services } from '../../core/services.ts';
import { importsKeyOf } from '../imports/stored-files.ts';
import { removeUnusedFiles } from './media/unused-files.ts';

const FILES_AT_ONCE = 500;

/** Call it before deleting an account, and the function that it returns once that has committed. */
export async function planRemovalOfListingFiles(services: Services, ownerId: number) {
  const { rows } = await sql<{ file: string }>`
    select file from (
      select unnest(array[title_image, meta_image, panorama_image]) as file from properties where owner_id = ${ownerId}
      union select unnest(array[title_image, meta_image]) from projects where owner_id = ${ownerId}
      union select parameter_values ->> parameters.id::text from properties, parameters
        where owner_id = ${ownerId} and parameters.type = 'file'
      union select file from listing_media join properties on properties.id = property_id where owner_id = ${ownerId}
      union select file from listing_media join projects on projects.id = project_id where owner_id = ${ownerId}
      union select file from uploads where owner_id = ${ownerId}
    ) as files where file is not null`.execute(services.db);

  return async () => {
    await services.files.remove(importsKeyOf(ownerId));
    const files = rows.map(({ file }) => file);
    while (files.length > 0) await removeUnusedFiles(services, files.splice(0, FILES_AT_ONCE));
  };
}
