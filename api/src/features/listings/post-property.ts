import { postProperty } from '@terrace/contracts/listings/own-properties';
import { PROPERTY_TYPES } from '@terrace/contracts/rules/listings';
import { toMinorUnits } from '@terrace/contracts/rules/money';
import { jsonb } from '@terrace/infra/database/json';
import { fieldRefusal } from '@terrace/infra/refusal';
import { type Call, implement } from '../../core/feature.ts';
import { uniqueSlug } from '../../core/unique-slug.ts';
import { presentPropertyDetails } from '../catalogue/property-details.ts';
import { readTaxonomy } from '../catalogue/taxonomy.ts';
import { spendAllowance } from '../entitlements/entitlements.ts';
import type { Upload } from '../media/image-store.ts';
import { attachToProperty } from './attachments.ts';
import { checkFacilityAnswers } from './facility-answers.ts';
import { requireOpenGates } from './gates.ts';
import { checkParameterAnswers, storeParameterAnswers } from './parameter-answers.ts';
import { searchColumns } from './search-columns.ts';

type Post = Call<typeof postProperty>;

/** A panorama is seen a slice at a time, so it keeps more pixels than a photo. */
const PANORAMA_MAX_SIDE = 4096;

function plainColumns({ input, settings }: Post) {
  const { title, description, address = '', city, state, country, latitude, longitude } = input;
  if ((latitude === undefined) !== (longitude === undefined)) {
    const missing = latitude === undefined ? 'latitude' : 'longitude';
    throw fieldRefusal(missing, 'required', 'Give both latitude and longitude, or neither.');
  }
  const priceMinor = toMinorUnits(input.price, settings.currency_code);
  if (priceMinor === 0) throw fieldRefusal('price', 'too_small', 'Enter a price above zero.');

  const type = PROPERTY_TYPES[input.property_type];
  const text = { title, description, address, city, state, country };
  return {
    ...text,
    ...searchColumns(text),
    category_id: input.category_id,
    type,
    rent_duration: type === 'rent' ? input.rentduration : null,
    price_minor: priceMinor,
    currency: settings.currency_code,
    latitude,
    longitude,
    client_address: input.client_address,
    video_link: input.video_link,
    is_premium: input.is_premium,
    meta_title: input.meta_title,
    meta_description: input.meta_description,
    meta_keywords: input.meta_keywords,
  };
}

async function storePhotos({ input }: Post, upload: Upload) {
  const { three_d_image, meta_image } = input;
  const [cover, panorama, meta, ...gallery] = await Promise.all([
    upload(input.title_image, 'title_image'),
    three_d_image && upload(three_d_image, 'three_d_image', { maxSide: PANORAMA_MAX_SIDE }),
    meta_image && upload(meta_image, 'meta_image'),
    ...input.gallery_images.map((photo, index) => upload(photo, `gallery_images.${index}`)),
  ]);
  return { columns: { title_image: cover, panorama_image: panorama, meta_image: meta }, gallery };
}

export const postPropertyRoute = implement(postProperty, async (call) => {
  const { input, user, db, images } = call;
  // Everything that can refuse cheaply comes before the photos, which are slow to convert.
  await requireOpenGates(call, 'property_list');
  const columns = plainColumns(call);
  const category = (await readTaxonomy(call)).get(input.category_id);
  if (!category) throw fieldRefusal('category_id', 'not_a_choice', 'There is no such category.');
  const answers = checkParameterAnswers(category.parameters, input.parameters);
  const facilities = await checkFacilityAnswers(call, input.facilities);

  const property = await images.withUploads(async (upload) => {
    const photos = await storePhotos(call, upload);
    const parameterValues = await storeParameterAnswers(answers, upload);

    return db.transaction().execute(async (transaction) => {
      await spendAllowance(transaction, user.id, 'property_list');
      const created = await transaction
        .insertInto('properties')
        .values({
          ...columns,
          ...photos.columns,
          owner_id: user.id,
          slug: uniqueSlug(input.slug_id || input.title),
          parameter_values: jsonb(parameterValues),
        })
        .returningAll()
        .executeTakeFirstOrThrow();
      await attachToProperty(transaction, created.id, { gallery: photos.gallery, facilities });
      return created;
    });
  });

  return {
    message: 'Your property is submitted. It will be public once it has been reviewed.',
    data: await presentPropertyDetails([property], call),
  };
});
