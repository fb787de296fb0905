import type { saveProject } from '@terrace/contracts/listings/own-projects';
import { fieldRefusal, notFound } from '@terrace/infra/refusal';
import type { Call } from '../../../core/feature.ts';
import { listingColumns, requireCategory, sentOrStored, takePicture } from '../listing-columns.ts';
import { type MediaItem, remaining, requireRoom, takeFileLists } from '../media/media-lists.ts';
import type { TakeMedia } from '../media/take-media.ts';
import type { Prepare } from '../save-listing.ts';

type ProjectCall = Call<typeof saveProject>;

async function takePlans({ input }: ProjectCall, current: MediaItem[], take: TakeMedia) {
  const stored = remaining(current, 'plan', input.remove_plans);
  const sent = await Promise.all(
    (input.plans ?? []).map(async ({ id, title, document }, index): Promise<MediaItem> => {
      const field = `plans.${index}.document`;
      const before = stored.find((plan) => plan.id === id);
      if (id && !before) throw notFound('The plan');
      const file = document ? (await take(document, field)).file : before?.file;
      if (!file) throw fieldRefusal(field, 'required', `The plan "${title}" needs a drawing.`);
      return { id, kind: 'plan', name: title, file };
    }),
  );
  if (input.replace_media) return sent;
  const changed = stored.map((plan) => sent.find(({ id }) => id === plan.id) ?? plan);
  return requireRoom('plan', [...changed, ...sent.filter(({ id }) => !id)]);
}

export const prepareProject =
  (call: ProjectCall): Prepare<'project'> =>
  async (take, stored) => {
    const { input } = call;
    const { listing: project, media = [] } = stored ?? {};
    const plain = {
      ...listingColumns(input, project),
      stage: sentOrStored('type', input.type, project?.stage),
      address: input.location,
    };
    await requireCategory(call, plain.category_id);
    if (!project) sentOrStored('image', input.image || undefined, undefined);

    const [title_image, meta_image, files, plans] = await Promise.all([
      takePicture(take, 'image', input.image),
      takePicture(take, 'meta_image', input.meta_image, { clear: input.replace_media }),
      takeFileLists(input, media, take),
      takePlans(call, media, take),
    ]);
    const columns = { ...plain, title_image, meta_image };
    return {
      columns,
      media: [...files, ...plans],
      async write(transaction, managed) {
        const row = { ...columns, ...managed };
        const query = project
          ? transaction
              .updateTable('projects')
              .set(row)
              .where('id', '=', project.id)
              .returning('id')
          : transaction.insertInto('projects').values(row).returning('id');
        return (await query.executeTakeFirstOrThrow()).id;
      },
    };
  };
